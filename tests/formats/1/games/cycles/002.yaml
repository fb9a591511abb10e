- phase: Occupation
- challenge: Looters
  at: Old Pump
  gangs: [Slabs, Wicks]
  game: The Grudge
- challenge: The Trap
  at: Slag Heap
  gangs: [Vials, Slabs]
  game: 3fc9a0
- battle: Looters
  at: Old Pump
  gangs: [Slabs, Wicks]
  winner: Slabs
  game: The Grudge
  as_played: {cycle: 2, at: Old Pump, gangs: [Slabs, Wicks], winner: [Slabs], held_by: nobody, takes: Slabs}
