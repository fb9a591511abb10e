- {challenge: Ambush, at: Toll Gate, gangs: [Wicks, Vials]}
- {challenge: Looters, at: Old Pump, gangs: [Slabs, Wicks], game: The Grudge}
- {challenge: The Trap, at: Slag Heap, gangs: [Vials, Slabs]}
- battle: Border Dispute
  at: Toll Gate
  gangs: [Wicks, Vials]
  winner: Wicks
  gains:
    Wicks: {reputation: 2}
    Vials: {kills: 1}
  captives:
    - {fighter: Tallow, of: Wicks, value: 60}
  report: |-
    The gate is ours.

    Not for long.
  game: 2d3441
  messages: [k3x9qa-1-1, p07mzt-1-1]
  as_played: {cycle: 1, at: Toll Gate, gangs: [Wicks, Vials], winner: [Wicks], held_by: nobody, takes: Wicks}
- collect: {Wicks: 20}
  game: 2d3441
- stats:
    Wicks: {rating: 1100}
    Vials: {rating: 980}
  game: 2d3441
