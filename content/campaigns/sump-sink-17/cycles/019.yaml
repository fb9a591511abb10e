- battle: Sabotage
  at: Mother Mould's Farm
  gangs: [Pumpmen, Lodgers]
  winner: Lodgers
  scars: [2]
  gains:
    Pumpmen: {reputation: 1}
    Lodgers: {reputation: 2}
  report: >-
    Mother Mould woke to find that she has had lodgers for some time.

- battle: Escape the Pit!
  at: Widow's Lock
  gangs: [Pie Men, Ballast Boys]
  winner: Ballast Boys
  scars: [4]
  gains:
    Pie Men: {reputation: 1}
    Ballast Boys: {reputation: 2, credits: 70}

- battle: Smash and Grab
  at: The Sunken Arcade
  gangs: [Queens, Calculators]
  winner: Queens
  hazard: The Deep Tremor
  scars: [4]
  gains:
    Queens: {reputation: 2, credits: 30}
    Calculators: {reputation: 1, credits: 10}
  report: >-
    The Queens went shopping. The tremor took out the chemist's, and the water in the Arcade is now a
    lovely violet.

- award: For rescuing the club's kettle from the real flood in the real basement
  gains:
    Calculators: {reputation: 1, credits: 50}
