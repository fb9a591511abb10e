format: 1
name: Frozen Assize
rules: misrule
starts: 2026-03-07
