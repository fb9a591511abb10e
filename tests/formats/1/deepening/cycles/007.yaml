- opens: 2026-06-04
- decree: A burst main.
  levels: {Sprawl: 3}
  end_arc: yes
  arc_length: 1
- designate: Flooded
  territories: [Ice House, High Well]
- battle: Escape the Pit!
  at: crevasse
  gangs: [Rats, Sople, Wardens]
  winner: [Rats, Sople]
  takes: Sople
  level: 3
  scars: []
- leave: Slush Fund
