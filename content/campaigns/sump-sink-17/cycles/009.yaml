- join: Pie Men

# A grant moves a territory without a battle. Every new gang gets one to start with.
- grant: Ferryman's Rest
  to: Pie Men

- battle: Stand-off
  at: Hab Stack Twelve
  gangs: [Lodgers, Calculators]
  winner: Calculators
  scars: [2]
  gains:
    Calculators: {reputation: 3}

- battle: Sabotage
  at: The Tram Sheds
  gangs: [Pie Men, Watch]
  winner: Pie Men
  scars: [5]
  gains:
    Pie Men: {reputation: 3}
  report: >-
    The new firm introduced itself with free samples. The Watch are two officers short and have asked
    for the ingredients.

- battle: Smash and Grab
  at: Perfumers' Stair
  gangs: [Ballast Boys, Queens]
  winner: Queens
  scars: [1]
  gains:
    Ballast Boys: {reputation: 1, credits: 10}
    Queens: {reputation: 3, credits: 60}
  report: >-
    The Ballast Boys got as far as step four hundred and had to breathe in.
