- battle: Stand-off
  at: The Union Hall
  gangs: [Pumpmen, Lodgers]
  winner: Pumpmen
  hazard: Critter Swarm
  scars: [6]
  gains:
    Pumpmen: {reputation: 2}
  report: >-
    The Pumpmen defended the Hall by reading out the minutes. Under the lectern they found eleven years
    of unspent tea money.

- battle: The Sludge Flood
  at: Perfumers' Stair
  gangs: [Saints, Queens, Pie Men]
  winner: Saints
  hazard: Spore Cloud
  scars: [2]
  gains:
    Saints: {reputation: 2}
    Queens: {dunkings: 1}
    Pie Men: {dunkings: 3}
  report: >-
    Nine hundred steps, with the sludge taking them three at a time. The Saints have been rehearsing
    this for thirty years and did not lose a soul.
