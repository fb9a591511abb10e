- story: Out of Service
- battle: Skirmish
  at: Bullet Den
  gangs: [Weight, Care]
  winner: Weight
  gains:
    Weight: {kills: 4}
    Care: {kills: 2}
  claims: {Care: Side Job}
- battle: Skirmish
  at: Tech Bazaar
  gangs: [Property, Shift]
  winner: Property
  gains:
    Property: {kills: 2}
    Shift: {kills: 2}
  claims: {Property: Side Job}
- stats:
    Weight: {rating: 1060, wealth: 1090}
    Property: {rating: 1040, wealth: 1100}
    Care: {rating: 1010, wealth: 1050}
    Shift: {rating: 1000, wealth: 1040}
- collect: {Dead Weight: 75, Lost Property: 75, Handle With Care: 45, Night Shift: 45}
  covers: cycle closes
