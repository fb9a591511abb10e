- phase: Downtime

- story: Last Orders
  text: The lift has come down at last. It held one pallet of napkins.

- collect: {Cordon: 90, Friends: 80, Helpings: 70, Brethren: 20, Dames: 120, Weights: 160}

# A side battle goes on nobody's record, and does not move the Ascendancy.
- battle: The Bread Queue
  gangs: [Cordon, Friends, Brethren, Dames]
  winner: Brethren
  report: Four gangs and one loaf, which proved to be a painted brick. The Brethren have made soup of it.

- stats:
    Cordon: {rating: 1390, wealth: 1540, fighters: 10}
    Friends: {rating: 1370, wealth: 1560, fighters: 13}
    Helpings: {rating: 1380, wealth: 1520, fighters: 9}
    Brethren: {rating: 1220, wealth: 1300, fighters: 14}
    Dames: {rating: 1520, wealth: 1790, fighters: 12}
    Weights: {rating: 1560, wealth: 1870, fighters: 12}
