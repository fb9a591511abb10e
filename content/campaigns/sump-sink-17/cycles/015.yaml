- battle: Ambush
  at: Customs House
  gangs: [Calculators, Pie Men]
  winner: Pie Men
  hazard: Critter Swarm
  scars: [2]
  gains:
    Pie Men: {reputation: 3}
  report: >-
    Nothing to declare, said the Pie Men, and the crate knocked twice.

- battle: Ambush
  at: Gasket Market
  gangs: [Ballast Boys, Saints]
  winner: Saints
  hazard: Sludge Jellies
  scars: [2]
  gains:
    Ballast Boys: {reputation: 1}
    Saints: {reputation: 3}

- battle: Escape the Pit!
  at: Pump House Four
  gangs: [Pumpmen, Lodgers]
  winner: Lodgers
  hazard: Toxic Downpour
  scars: [6]
  gains:
    Pumpmen: {credits: 10}
    Lodgers: {reputation: 3, credits: 70}
  report: >-
    Acid rain indoors. The Lodgers now own the only working pumps in the Sink, and the strike fund that
    was hidden in them.
