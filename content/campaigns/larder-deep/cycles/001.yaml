# One file for each week. Events apply from the top down.

- phase: Insurrection

- story: Normal Service
  text: >-
    The food lift is delayed, says the notice, owing to the lateness of the food lift.

# In Uprising each gang collects as the week opens. This is what the dice gave.
- collect: {Cordon: 110, Friends: 90, Helpings: 80, Brethren: 70, Dames: 150, Weights: 130}

# The winner has three times the loser's kills, so it `seizes` a territory that was drawn at random.
- battle: Show of Force
  gangs: [Helpings, Cordon]
  winner: Helpings
  hazard: Head Hunters
  gains:
    Helpings: {reputation: 2, kills: 6, credits: 60}
    Cordon: {kills: 2, deaths: 1}
  seizes: Customs Hall
  report: >-
    The Cordon read out the order to disperse, and were dispersed. The Helpings have declared nothing at Customs.

# The Dames are Unaligned, so here they stand for Order.
- battle: Scavenge
  gangs: [Brethren, Dames]
  winner: Dames
  hazard: Suppression Orders
  gains:
    Dames: {reputation: 3, kills: 4, credits: 70}
    Brethren: {kills: 2, deaths: 1, credits: 20}
  report: The Dames struck a blow for decency and the rule of law, and went through its pockets.

- battle: Hit and Run
  gangs: [Weights, Friends]
  winner: Weights
  hazard: Price of Victory
  gains:
    Weights: {reputation: 3, kills: 3, credits: 90}
    Friends: {kills: 2}
  report: The Weights were surprised to learn that they had won for Chaos. They had thought that it was about parking.
