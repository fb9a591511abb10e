- phase: Incursion
- camps: {Rope Club: Fallen Crane, Cousins: Fallen Crane, Echoes: Hidden Holdfast}
- battle: Escape the Pit!
  gangs: [Rope Club, Cousins]
  winner: Rope Club
  gains:
    Rope Club: {exploration: 4, malstrain_kills: 2, reputation: 1}
    Cousins: {exploration: 2}
- battle: Ambush
  gangs: [Spare Rope, Echoes]
  winner: Spare Rope
  sides: {Spare Rope: Malstrain}
