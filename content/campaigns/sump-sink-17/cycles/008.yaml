- battle: Escape the Pit!
  at: The Last Rung
  gangs: [Ballast Boys, Calculators]
  winner: Calculators
  hazard: Structural Collapse
  scars: [3]
  gains:
    Ballast Boys: {reputation: 1}
    Calculators: {reputation: 3, credits: 70}
  report: >-
    A Goliath can carry two caskets. The Last Rung can carry a Goliath or two caskets.

- battle: Smash and Grab
  at: Mother Mould's Farm
  gangs: [Pumpmen, Watch]
  winner: Pumpmen
  hazard: Structural Collapse
  scars: [6]
  gains:
    Pumpmen: {reputation: 2, credits: 30}
    Watch: {reputation: 1, credits: 10}
  report: >-
    Whatever hatched in cycle 1 has been eating the props. The roof fell in on a whole season's takings,
    and the Pumpmen dug faster.
