- battle: Last Stand
  gangs: [Rope Club, Cousins]
  winner: draw
  gains:
    Rope Club: {exploration: 3}
    Cousins: {exploration: 3, reputation: 2, credits: 20}
