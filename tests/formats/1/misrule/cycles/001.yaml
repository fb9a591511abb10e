- {ally: Cousins, side: Outlaw}
- battle: Looters
  at: Promethium Guild Bond
  gangs: [Vials, Wicks]
  winner: Vials
  gains: {Vials: {reputation: 4, leaders: 1}, Wicks: {reputation: 1, credits: 150}}
  captives: [{fighter: Old Meg, of: Wicks, value: 115}]
- collect: {Vials: 110}
