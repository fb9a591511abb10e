format: 1
name: Frozen Larder
rules: uprising
starts: 2026-10-05
