# The present cycle: it is the file with the highest number.

- phase: Justice

- battle: The Trap
  at: Caravan Route Control
  gangs: [Diligence, Suspects]
  winner: Diligence
  gains:
    Diligence: {reputation: 3}
    Suspects: {reputation: 2, leaders: 1}
  captives:
    - {fighter: Comptroller Voss, of: Diligence, value: 245}
  report: >-
    The Suspects stopped a wagon full of auditors. They lost the road, but kept one to do their books.
- collect: {Diligence: 430, Suspects: 230}

# A challenge gets a battle sheet. It stays open until a battle between the same gangs is logged.
- challenge: Ambush
  at: Whisper Brokers
  gangs: [Arm, Persons]
  date: 2026-12-12
  briefing: The Arm would like a word with Persons Unknown. It has been wanting one for eleven years.

- challenge: Looters
  at: Ghast Prospecting
  gangs: [Family, Suspects]
  date: 2026-12-12

- challenge: The Sludge Flood
  at: Proxies of the Omnissiah
  gangs: [Citizens, Diligence]
  date: 2026-12-12
