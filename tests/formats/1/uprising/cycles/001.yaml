- {phase: Insurrection}
- {story: Normal Service}
- collect: {Line: 110, Friends: 90, Helpings: 80, Brethren: 70, Dames: 150, Weights: 130}
- battle: Show of Force
  gangs: [Helpings, Line]
  winner: Helpings
  hazard: Head Hunters
  gains:
    Helpings: {reputation: 2, kills: 6, credits: 60}
    Line: {kills: 2, deaths: 1}
  seizes: Customs Hall
- battle: Scavenge
  gangs: [Brethren, Dames]
  winner: Dames
  hazard: Suppression Orders
  gains:
    Dames: {reputation: 3, kills: 4, credits: 70}
    Brethren: {kills: 2, deaths: 1, credits: 20}
- battle: Hit and Run
  gangs: [Weights, Friends]
  winner: Weights
  hazard: Price of Victory
  gains:
    Weights: {reputation: 3, kills: 3, credits: 90}
    Friends: {kills: 2}
