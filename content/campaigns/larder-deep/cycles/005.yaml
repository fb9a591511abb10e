- phase: Damnation

- story: What's for Dinner
  text: The lights went out on Sunday. By Monday, people had begun to look at each other thoughtfully.

# Every territory is Ruined now, and pays in Meat and Scavenging rolls.
- collect:
    Cordon: {meat: 8, scavenging: 3}
    Friends: {meat: 11, scavenging: 2}
    Helpings: {meat: 10, scavenging: 1}
    Brethren: {meat: 9}
    Dames: {meat: 8, scavenging: 5}
    Weights: {meat: 11, scavenging: 6}

# What a gang uses up is a gain with a minus.
- award: The gangs are fed before their games.
  gains:
    Cordon: {meat: -8}
    Friends: {meat: -11}
    Helpings: {meat: -9}
    Brethren: {meat: -9}
    Dames: {meat: -8}
    Weights: {meat: -11}

- battle: Meat Harvest
  gangs: [Brethren, Weights]
  winner: Brethren
  hazard: Gnawing Hunger
  gains:
    Brethren: {reputation: 2, kills: 6, meat: 10, scavenging: 1}
    Weights: {kills: 2, meat: 2, deaths: 2}
  seizes: Goods Inward
  captives: [{fighter: Half-Ounce, of: Weights, value: 70}]
  report: The Brethren hold the gate, and have put up a sign that says "All welcome". It is the "all" that worries people.

- battle: Search and Destroy
  gangs: [Friends, Helpings]
  winner: Friends
  hazard: Abundant Dead
  gains:
    Friends: {reputation: 3, kills: 4, meat: 5, scavenging: 2, deaths: 1}
    Helpings: {kills: 5, meat: 6, scavenging: 1}

- battle: Hit and Run
  gangs: [Cordon, Dames]
  winner: Cordon
  hazard: Manufactorum Shortages
  gains:
    Cordon: {reputation: 2, kills: 4, meat: 4}
    Dames: {kills: 3, meat: 3, scavenging: -1, deaths: 1}
  report: The Cordon would like it noted that the evidence is being kept cold for procedural reasons.

- stats:
    Cordon: {rating: 1440, wealth: 1590, fighters: 10}
    Friends: {rating: 1400, wealth: 1580, fighters: 12}
    Helpings: {rating: 1450, wealth: 1590, fighters: 9}
    Brethren: {rating: 1310, wealth: 1390, fighters: 15}
    Dames: {rating: 1490, wealth: 1750, fighters: 11}
    Weights: {rating: 1420, wealth: 1730, fighters: 10}
