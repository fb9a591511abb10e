# One file for each cycle. Events apply from the top down. An Intrigue's reward goes under its battle's `gains`.

- story: Back in Five Minutes
  text: >-
    The magistrate has hung a sign on the courthouse door. It is the third week of the five minutes.

- battle: Border Dispute
  at: Bullet Cutting
  gangs: [Arm, Family]
  winner: Arm
  gains:
    Arm: {reputation: 4, leaders: 1}
    Family: {reputation: 1}
  report: >-
    The Arm asked everyone to put their hands up, and lost count.
- collect: {Arm: 150, Family: 40}

- battle: Looters
  at: The Cold Trade
  gangs: [Suspects, Diligence]
  winner: Suspects
  gains:
    Suspects: {reputation: 2, credits: 100}
    Diligence: {reputation: 1}
  report: >-
    The Diligence catalogued every crate. The Suspects found the list a great help.
- collect: {Suspects: 190, Diligence: 90}

- battle: The Trap
  at: Promethium Guild Bond
  gangs: [Citizens, Persons]
  winner: Citizens
  gains:
    Citizens: {reputation: 3}
    Persons: {reputation: 2}
  report: >-
    The Guild wanted somebody with a feeling for the product.
- collect: {Citizens: 90, Persons: 45}

- stats:
    Arm: {rating: 1090, wealth: 1150}
    Citizens: {rating: 1050, wealth: 1090}
    Diligence: {rating: 1030, wealth: 1090}
    Persons: {rating: 1010, wealth: 1045}
    Suspects: {rating: 1140, wealth: 1290}
    Family: {rating: 1000, wealth: 1040}
