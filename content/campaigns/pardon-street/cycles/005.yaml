- phase: Justice

- story: All Rise
  text: >-
    The magistrate is not coming back, so the street will be hearing its own cases.

- battle: Rescue Mission
  gangs: [Arm, Suspects]
  winner: Arm
  gains:
    Arm: {reputation: 4, leaders: 1}
    Suspects: {reputation: 1}
  report: >-
    Constable Pym was found in good health, and owing forty credits at cards.
- collect: {Arm: 180, Suspects: 310}

- captive: Constable Pym
  fate: rescued

- battle: Smash & Grab
  at: Witch Seeking
  gangs: [Citizens, Family]
  winner: Citizens
  gains:
    Citizens: {reputation: 4, leaders: 1}
    Family: {reputation: 1}
  report: >-
    The Citizens have the witch trade back on its old footing, which is a pile of dry wood.
- collect: {Citizens: 150, Family: 190}

- battle: Marauders
  at: Gambling Empire
  gangs: [Diligence, Persons]
  winner: draw
  gains:
    Diligence: {reputation: 1}
    Persons: {reputation: 2, credits: 100}
  report: >-
    Each gang had fixed the fight, and the two fixes cancelled out.
- collect: {Diligence: 260, Persons: 85}

- stats:
    Arm: {rating: 1740, wealth: 2050}
    Citizens: {rating: 1560, wealth: 1700}
    Diligence: {rating: 1820, wealth: 2200}
    Persons: {rating: 1590, wealth: 1725}
    Suspects: {rating: 1950, wealth: 2460}
    Family: {rating: 1690, wealth: 1970}
