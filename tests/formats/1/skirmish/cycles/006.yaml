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
- challenge: Skirmish
  at: Bounty Den
  gangs: [Weight, Property]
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
