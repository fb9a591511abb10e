counters:
  trophies: Trophies
zones:
  The Drowned District: {cap: 1}
effects:
  Unstable Ground: remove
  Black Ice: {level: 2, text: Running fighters slide.}
