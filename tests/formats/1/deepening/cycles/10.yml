- join: Slush Fund
- grant: High Well
  to: nobody
- battle: Stand-off
  at: Floe
  gangs: [Slush Fund, Late Thaw]
  winner: draw
  scars: [1]
