- phase: Incursion

- camps:
    Surveyors: Abandoned Promethium Station
    Heirs: Old Bunker Complex
    First Shovels: Crashed Stratoplane
    Widows: Abandoned Battlefield
    Favourites: Old Bunker Complex
    Night Shift: Hidden Holdfast

- battle: Smash and Grab
  gangs: [Surveyors, Night Shift]
  winner: Surveyors
  gains:
    Surveyors: {exploration: 2, reputation: 2, credits: 50}
    Night Shift: {exploration: 1}
  report: >-
    The Night Shift would not release the crates without a docket. Tek Voss, alone in all the wastes,
    had one.

- battle: Sabotage
  gangs: [First Shovels, Favourites]
  winner: draw
  gains:
    First Shovels: {exploration: 1, reputation: 1, malstrain_kills: 1}
    Favourites: {exploration: 1, reputation: 1}
  report: >-
    The charge went off, the target is gone, and neither side will say whose it was.
