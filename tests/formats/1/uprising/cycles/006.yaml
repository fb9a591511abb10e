- {phase: Damnation}
- collect:
    Line: {meat: 7, scavenging: 2}
    Friends: {meat: 10, scavenging: 3}
    Helpings: {meat: 11, scavenging: 1}
    Brethren: {meat: 13, scavenging: 4}
    Dames: {meat: 9, scavenging: 4}
    Weights: {meat: 7, scavenging: 2}
- battle: Show of Force
  gangs: [Helpings, Dames]
  winner: Helpings
  hazard: Head Hunters
  gains:
    Helpings: {reputation: 2, kills: 6, meat: -2, scavenging: 1}
    Dames: {kills: 2, meat: -9, deaths: 1}
  seizes: The Slow Oven
- challenge: Public Execution
  gangs: [Weights, Brethren]
- challenge: Scavenge
  gangs: [Friends, Line]
- challenge: Meat Harvest
  gangs: [Helpings, Line]
