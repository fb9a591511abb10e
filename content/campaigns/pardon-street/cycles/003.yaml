- phase: Expansion

- battle: Looters
  at: Ghast Prospecting
  gangs: [Suspects, Arm]
  winner: Suspects
  gains:
    Suspects: {reputation: 4, leaders: 1}
    Arm: {reputation: 2}
  captives:
    - {fighter: Constable Pym, of: Arm, value: 110}
  report: >-
    The Suspects breathed in at the wrong moment, and have known the result since Tuesday.
- collect: {Suspects: 290, Arm: 170}

- battle: Border Dispute
  at: Guild of Coin Bond
  gangs: [Diligence, Family]
  winner: Diligence
  gains:
    Diligence: {reputation: 3, credits: 150}
    Family: {reputation: 2}
  report: >-
    The Guild was moved by the sight of a gang that keeps its receipts.
- collect: {Diligence: 280, Family: 120}

- battle: The Trap
  at: Spire Patronage
  gangs: [Persons, Citizens]
  winner: Persons
  gains:
    Persons: {reputation: 6}
    Citizens: {reputation: 2}
  report: >-
    The Persons won by blowing up the bandstand. A lady in the Spire clapped, and a constable took notes.
- collect: {Persons: 150, Citizens: 110}

# They claimed an Outlaw's Intrigue, and failed the alignment check. The change costs 3 Reputation, with nothing more typed.
- ally: Persons
  side: Outlaw

- battle: Ambush
  at: The Resurrection Game
  gangs: [Family, Arm]
  winner: Family
  gains:
    Family: {reputation: 2}
    Arm: {reputation: 2, leaders: 1}
  report: >-
    The Arm shot the same uncle twice, an hour apart.
- collect: {Family: 260, Arm: 140}

- stats:
    Arm: {rating: 1380, wealth: 1620}
    Citizens: {rating: 1210, wealth: 1300}
    Diligence: {rating: 1420, wealth: 1690}
    Persons: {rating: 1220, wealth: 1290}
    Suspects: {rating: 1560, wealth: 1900}
    Family: {rating: 1330, wealth: 1530}
