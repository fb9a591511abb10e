- phase: Downtime
- story: Mind the Doors
- stats:
    Weight: {rating: 1510, wealth: 1590}
    Property: {rating: 1430, wealth: 1600}
    Care: {rating: 1560, wealth: 1680}
    Shift: {rating: 1470, wealth: 1610}
- collect: {Dead Weight: 100, Lost Property: 110, Handle With Care: 115, Night Shift: 110}
  covers: cycle closes
