- phase: Occupation
- battle: Skirmish
  at: Bounty Den
  gangs: [Property, Care]
  winner: Property
  gains:
    Property: {kills: 3}
    Care: {kills: 2}
  claims: {Property: Side Job, Care: Side Job}
- battle: Skirmish
  at: The Lift Shaft
  gangs: [Shift, Weight]
  winner: Shift
  gains:
    Shift: {kills: 2}
    Weight: {kills: 4}
- battle: Skirmish
  at: Bone Shrine
  gangs: [Care, Shift]
  winner: Care
  gains:
    Care: {kills: 4}
    Shift: {kills: 1}
  claims: {Shift: Side Job}
- stats:
    Weight: {rating: 1260, wealth: 1300}
    Property: {rating: 1180, wealth: 1290}
    Care: {rating: 1290, wealth: 1350}
    Shift: {rating: 1220, wealth: 1300}
- collect: {Dead Weight: 100, Lost Property: 110, Handle With Care: 115, Night Shift: 110}
  covers: cycle closes
