- phase: Expansion

- battle: Ambush
  at: Witch Seeking
  gangs: [Family, Citizens]
  winner: Family
  gains:
    Family: {reputation: 3, leaders: 1}
    Citizens: {reputation: 1}
  report: >-
    The Family have taken over the search for witches, and are finding them good homes.
- collect: {Family: 110, Citizens: 100}

- battle: Smash & Grab
  at: Proxies of the Omnissiah
  gangs: [Diligence, Arm]
  winner: Diligence
  gains:
    Diligence: {reputation: 3}
    Arm: {reputation: 2}
  report: >-
    Both sides had the right paperwork. The Diligence also had a plasma gun.
- collect: {Diligence: 170, Arm: 160}

- battle: Marauders
  at: Life Coin Exchange
  gangs: [Persons, Suspects]
  winner: Persons
  gains:
    Persons: {reputation: 4, leaders: 1}
    Suspects: {reputation: 1, credits: 150}
  report: >-
    Nobody saw who won, which settled it.
- collect: {Persons: 95, Suspects: 170}

- stats:
    Arm: {rating: 1200, wealth: 1310}
    Citizens: {rating: 1120, wealth: 1190}
    Diligence: {rating: 1170, wealth: 1260}
    Persons: {rating: 1100, wealth: 1140}
    Suspects: {rating: 1330, wealth: 1610}
    Family: {rating: 1090, wealth: 1150}
