- {phase: Downtime}
- {story: Last Orders}
- collect: {Line: 90, Friends: 80, Helpings: 70, Brethren: 20, Dames: 120, Weights: 160}
- battle: The Bread Queue
  gangs: [Line, Friends, Brethren, Dames]
  winner: Brethren
- stats:
    Line: {rating: 1390, wealth: 1540, fighters: 10}
    Friends: {rating: 1370, wealth: 1560, fighters: 13}
    Helpings: {rating: 1380, wealth: 1520, fighters: 9}
    Brethren: {rating: 1220, wealth: 1300, fighters: 14}
    Dames: {rating: 1520, wealth: 1790, fighters: 12}
    Weights: {rating: 1560, wealth: 1870, fighters: 12}
