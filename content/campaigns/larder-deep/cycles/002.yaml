- phase: Insurrection

# Chaos won last week and takes the Ascendancy, so each gang chooses a territory to ruin.
- ruin: Lookout Four
- ruin: The Allotments
- ruin: Holding Pens
- ruin: Saint Oda's Table
- ruin: The Leavings
- ruin: The Big Empty

- note: >-
    The Weights have chosen to ruin the Big Empty. The Arbitrator has been to look, and will take their word for it.

- collect: {Cordon: 40, Friends: 70, Helpings: 100, Brethren: 60, Dames: 110, Weights: 120}

- battle: Search and Destroy
  gangs: [Cordon, Brethren]
  winner: Cordon
  hazard: Dark Dreams
  gains:
    Cordon: {reputation: 2, kills: 7, credits: 50}
    Brethren: {kills: 1, deaths: 2}
  seizes: Block 90
  captives: [{fighter: Brother Gravy, of: Brethren, value: 85}]
  report: The Cordon came about the kitchen's hygiene certificate, and brought a concussion ram.

- battle: Meat Harvest
  gangs: [Friends, Helpings]
  winner: Friends
  hazard: Blood for the Blood God
  gains:
    Friends: {reputation: 2, kills: 4, deaths: 1, credits: 40}
    Helpings: {kills: 4, deaths: 1}
  report: Every hiver was saved, and has been invited to meet Grandfather.

# Both are Unaligned, so they rolled off, and `sides` says who stood for what.
- battle: Hit and Run
  gangs: [Dames, Weights]
  winner: Dames
  sides: {Dames: Chaos, Weights: Order}
  hazard: Rotting Meat
  gains:
    Dames: {reputation: 3, kills: 3, credits: 60}
    Weights: {kills: 2, deaths: 1}

- stats:
    Cordon: {rating: 1090, wealth: 1170, fighters: 8}
    Friends: {rating: 1060, wealth: 1120, fighters: 11}
    Helpings: {rating: 1130, wealth: 1190, fighters: 8}
    Brethren: {rating: 930, wealth: 1010, fighters: 10}
    Dames: {rating: 1210, wealth: 1370, fighters: 11}
    Weights: {rating: 1150, wealth: 1280, fighters: 10}
