- phase: Occupation

- battle: Skirmish
  at: Generatorium
  gangs: [Shift, Weight]
  winner: Shift
  gains:
    Shift: {kills: 3}
    Weight: {kills: 3}
  claims: {Shift: Side Job}
  report: >-
    The Shift know where the fuses are. The Weight now know where the low beams are.

- battle: Skirmish
  at: Corpse Farm
  gangs: [Care, Property]
  winner: Care
  gains:
    Care: {kills: 5}
    Property: {kills: 1}
  captives:
    - {fighter: Umbrella, of: Property}
  report: >-
    The Care took the farm, and its first delivery.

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
  report: >-
    No shots were fired in the first round. The Weight did not notice that this was a rule.

- stats:
    Weight: {rating: 1170, wealth: 1210}
    Property: {rating: 1070, wealth: 1150}
    Care: {rating: 1120, wealth: 1170}
    Shift: {rating: 1110, wealth: 1160}

- collect: {Dead Weight: 100, Lost Property: 75, Handle With Care: 80, Night Shift: 80}
  covers: cycle closes
