- phase: Delving

- camps:
    Surveyors: Hunter's Enclave
    Heirs: Hunter's Enclave
    Shovels: Forlorn Waystation
    Widows: Gutted Rig
    Favourites: Gutted Rig
    Night Shift: Hab Scrap

- battle: Hold the Crane   # allies win together
  gangs: [Shovels, Widows, Favourites, Night Shift]
  winner: [Shovels, Widows]
  gains:
    Shovels: {exploration: 2, reputation: 2, malstrain_kills: 1}
    Widows: {exploration: 2, reputation: 2, malstrain_kills: 2}
    Favourites: {exploration: 2, reputation: 1}
    Night Shift: {exploration: 1}
  report: >-
    Two a side, on a crane, over nothing. The Shovels held the winch while the Widows cut the right
    cable at the second attempt.

- award: Finding the bottom of the Abyss, at speed
  gains:
    Heirs: {exploration: 1}
