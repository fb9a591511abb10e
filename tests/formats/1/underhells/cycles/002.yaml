- phase: Incursion
- award: A map
  gains: {Rope Club: {exploration: 5}, Echoes: {exploration: 3}}
