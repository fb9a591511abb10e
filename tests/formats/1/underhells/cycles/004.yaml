- camps: {Rope Club: Girder Forest}
- leave: Spare Rope
- forfeit: Rope Club
  to: Cousins
  gains: {Cousins: {exploration: 6}}
- challenge: The Sludge Flood
  gangs: [Rope Club, Cousins, Echoes]
