format: 1
name: Frozen Shaft
rules: skirmish
starts: 2026-11-04
