- join: Late Thaw
- grant: Floe
  to: Late Thaw
- battle: The Sludge Flood
  at: Ice House
  gangs: [Rats, Sople, Late Thaw]
  draw: [Rats, Late Thaw]
  scars: [5, 3]
- forfeit: Slush Fund
  to: Rats
  at: Low Well
  takes: Rats
  gains: {Slush Fund: {reputation: -1}}
- award: Best banner
  gains: {Late Thaw: {trophies: 2}}
