format: 1
name: Frozen Tide
rules: deepening
tagline: A campaign that never changes.
credit: Its gangs and players are fiction.
starts: 2026-01-01
cycle_days: 14
cycles_per_arc: 2
first_cycle: 5
paper: Letter
ink: full
url: https://example.org/frozen/
theme: {accent: "#aa3300", water: teal, banner: "#222", logo: assets/logo.svg, css: assets/club.css}
