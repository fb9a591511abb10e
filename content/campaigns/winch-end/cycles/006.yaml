# The present cycle: it is the file with the highest number.

- phase: Takeover

- battle: Skirmish
  at: The Ground Floor
  gangs: [Shift, Weight]
  winner: Shift
  rolled: {Deployment: 3, Objective: 2, Crew: 5}
  rolled_for: {Shift: 4, Weight: 1}
  gains:
    Shift: {kills: 3}
    Weight: {kills: 2}
  claims: {Weight: Side Job}
  captives:
    - {fighter: Two Ton Tibb, of: Weight}
  report: >-
    The Shift knocked off for the first time in nine years, and would not be kept from the bar.

# A challenge gets a battle sheet. It stays open until a battle between the same gangs is logged.
- challenge: Skirmish
  at: Bounty Den
  gangs: [Weight, Property]
  # What was rolled on the scenario's tables, as numbers or names. Without these, the sheet has the tables to roll on.
  rolled: {Deployment: Free For All, Objective: King of the Hive, Crew: Escalating Engagement}
  rolled_for:
    Weight: [Settle a Score, Spread Unrest]
    Property: [The Package, Protect the Future]
  date: 2026-12-11

- challenge: Skirmish
  at: The Lift Shaft
  gangs: [Care, Shift]
  date: 2026-12-11
  briefing: The Care have heard that there is still a car in the shaft, and that it is locked from the outside.

- challenge: Skirmish
  at: Bone Shrine
  gangs: [Property, Care]
  rolled: {Deployment: Ambush, Objective: Object Lesson, Crew: Surprise Attack}
  rolled_for: {Property: Stitch 'em Up, Care: Crippling Strike}
  date: 2026-12-13
