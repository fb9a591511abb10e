- phase: Takeover
- story: Going Down
- battle: Skirmish
  at: Corpse Farm
  gangs: [Weight, Care]
  winner: Care
  gains:
    Weight: {kills: 3}
    Care: {kills: 6}
  claims: {Care: Side Job}
- battle: Skirmish
  at: Generatorium
  gangs: [Property, Shift]
  winner: Property
  gains:
    Property: {kills: 4}
    Shift: {kills: 2}
  claims: {Shift: Side Job}
- stats:
    Weight: {rating: 1490, wealth: 1660}
    Property: {rating: 1590, wealth: 1790}
    Care: {rating: 1740, wealth: 1900}
    Shift: {rating: 1520, wealth: 1700}
- collect: {Dead Weight: 100, Lost Property: 155, Handle With Care: 135, Night Shift: 75}
  covers: cycle closes
