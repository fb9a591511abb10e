- phase: Insurrection

- collect: {Cordon: 80, Friends: 60, Helpings: 120, Brethren: 30, Dames: 90, Weights: 140}

- battle: Public Execution
  gangs: [Brethren, Cordon]
  winner: Brethren
  hazard: Crack Down
  gains:
    Brethren: {reputation: 2, kills: 3}
    Cordon: {kills: 3}
  report: Asked for his last words, Brother Gravy began on the recipe. The firing squad had to sit down.

- captive: Brother Gravy
  fate: rescued

- battle: Show of Force
  gangs: [Weights, Helpings]
  winner: Weights
  hazard: Call to Arms
  gains:
    Weights: {reputation: 3, kills: 6, credits: 70}
    Helpings: {kills: 2, deaths: 1}
  seizes: The Cannery
  captives: [{fighter: Offcut, of: Helpings, value: 115}]
  report: The Weights have taken the Cannery, opened one tin, and posted a guard on the rest.

- battle: Scavenge
  gangs: [Friends, Dames]
  winner: Friends
  hazard: Good Medicine
  gains:
    Friends: {reputation: 2, kills: 3, credits: 80}
    Dames: {kills: 2, deaths: 1, credits: 30}
