# One file for each cycle. Events apply from the top down.

- story: Out of Service
  text: >-
    The freight lift has stopped between floors. The Guild has put up a notice and left by the stairs.

- battle: Skirmish
  at: Bullet Den
  gangs: [Weight, Care]
  winner: Weight
  gains:
    Weight: {kills: 4}
    Care: {kills: 2}
  claims: {Care: Side Job}
  report: >-
    The Care had the better aim. The Weight were standing on the ammunition.

- battle: Skirmish
  at: Tech Bazaar
  gangs: [Property, Shift]
  winner: Property
  gains:
    Property: {kills: 2}
    Shift: {kills: 2}
  claims: {Property: Side Job}
  report: >-
    The Shift guarded the front door all night, and were handed a receipt for it in the morning.

- stats:
    Weight: {rating: 1060, wealth: 1090}
    Property: {rating: 1040, wealth: 1100}
    Care: {rating: 1010, wealth: 1050}
    Shift: {rating: 1000, wealth: 1040}

- collect: {Dead Weight: 75, Lost Property: 75, Handle With Care: 45, Night Shift: 45}
  covers: cycle closes
