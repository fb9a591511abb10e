- note: >-
    The Previous Tenants are now the **Quiet Lodgers**, and say that they always have been.

- battle: Sabotage
  at: Customs House
  gangs: [Watch, Pumpmen]
  winner: Watch
  scars: [5]
  gains:
    Watch: {reputation: 3}

- battle: Escape the Pit!
  at: Spider Shoals
  gangs: [Lodgers, Queens]
  winner: Lodgers
  hazard: Structural Collapse
  scars: [1]
  gains:
    Lodgers: {reputation: 2, credits: 60}
    Queens: {credits: 20}
  report: >-
    The ceiling came down on the Queens' champion as she reached the hatch. The Lodgers were standing,
    all six of them, exactly where it didn't.

- battle: Stand-off
  at: The Sunken Arcade
  gangs: [Calculators, Saints]
  winner: Calculators
  scars: [3]
  gains:
    Calculators: {reputation: 2}
  report: >-
    The Saints' faith proved stronger than plasma, but their floor did not.
