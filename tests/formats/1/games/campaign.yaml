name: Frozen Games
rules: dominion
starts: 2026-03-07
