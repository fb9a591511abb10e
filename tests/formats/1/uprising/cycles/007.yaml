- {forfeit: Weights, to: Brethren, seizes: The Cannery}
- {ally: Dames, side: Chaos}
- battle: Scavenge
  gangs: [Dames, Friends]
  winner: Dames
  gains: {Dames: {kills: 1}}
- leave: Line
