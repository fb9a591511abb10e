- {phase: Insurrection}
- collect: {Line: 80, Friends: 60, Helpings: 120, Brethren: 30, Dames: 90, Weights: 140}
- battle: Public Execution
  gangs: [Brethren, Line]
  winner: Brethren
  hazard: Crack Down
  gains:
    Brethren: {reputation: 2, kills: 3}
    Line: {kills: 3}
- {captive: Brother Gravy, fate: rescued}
- battle: Show of Force
  gangs: [Weights, Helpings]
  winner: Weights
  hazard: Call to Arms
  gains:
    Weights: {reputation: 3, kills: 6, credits: 70}
    Helpings: {kills: 2, deaths: 1}
  seizes: The Cannery
  captives:
  - {fighter: Offcut, of: Helpings, value: 115}
- battle: Scavenge
  gangs: [Friends, Dames]
  winner: Friends
  hazard: Good Medicine
  gains:
    Friends: {reputation: 2, kills: 3, credits: 80}
    Dames: {kills: 2, deaths: 1, credits: 30}
