- phase: Occupation
- battle: Skirmish
  at: Generatorium
  gangs: [Shift, Weight]
  winner: Shift
  gains:
    Shift: {kills: 3}
    Weight: {kills: 3}
  claims: {Shift: Side Job}
- battle: Skirmish
  at: Corpse Farm
  gangs: [Care, Property]
  winner: Care
  gains:
    Care: {kills: 5}
    Property: {kills: 1}
  captives:
    - {fighter: Umbrella, of: Property}
- captive: Umbrella
  fate: ransomed
- battle: Skirmish
  at: The Ground Floor
  gangs: [Weight, Property]
  winner: Weight
  gains:
    Weight: {kills: 3}
    Property: {kills: 0}
  claims: {Property: Side Job}
- stats:
    Weight: {rating: 1170, wealth: 1210}
    Property: {rating: 1070, wealth: 1150}
    Care: {rating: 1120, wealth: 1170}
    Shift: {rating: 1110, wealth: 1160}
- collect: {Dead Weight: 100, Lost Property: 75, Handle With Care: 80, Night Shift: 80}
  covers: cycle closes
