- battle: Sabotage
  at: The Sunken Arcade
  gangs: [Calculators, Saints]
  winner: Saints
  scars: [1]
  gains:
    Calculators: {reputation: 1}
    Saints: {reputation: 3}
  report: >-
    Deacon Tallow walked into the Arcade on the water, or at any rate on something just under it.

- battle: The Sludge Flood
  at: Ferryman's Rest
  gangs: [Pumpmen, Queens]
  winner: Pumpmen
  scars: [3]
  gains:
    Pumpmen: {reputation: 3}
    Queens: {reputation: 1}
