- battle: Sabotage
  at: Widow's Lock
  gangs: [Pumpmen, Queens]
  winner: draw
  scars: [6, 1]   # after a draw, both gangs roll
  gains:
    Queens: {reputation: 1}
  report: >-
    Six rounds, no hits, and both gangs out of ammunition. While they were looking for things to throw,
    someone found the toll box.

- battle: Ambush
  at: Fanblade Heights
  gangs: [Watch, Calculators]
  winner: Calculators
  scars: [4]
  gains:
    Calculators: {reputation: 2}
  report: >-
    The Watch sprang their ambush from behind the big fan. It has a nine-second cycle. They had counted
    ten.

- battle: Smash and Grab
  at: The Gullet
  gangs: [Previous Tenants, Ballast Boys]
  winner: Previous Tenants
  scars: [2]
  gains:
    Previous Tenants: {reputation: 2, credits: 50}
    Ballast Boys: {reputation: 1}
  report: >-
    Big Plimsoll guarded the loot all night and saw nobody. In the morning he was guarding a note.
