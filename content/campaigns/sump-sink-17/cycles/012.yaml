- battle: Stand-off
  at: St Orrin's Belfry
  gangs: [Saints, Pumpmen]
  winner: Saints
  scars: [3]
  gains:
    Saints: {reputation: 3}
  report: >-
    The bell came down in round 4 and rang all the way to the bottom. Deacon Tallow has taken it as
    applause.

- battle: Escape the Pit!
  at: The Dry Dock
  gangs: [Ballast Boys, Queens]
  winner: Queens
  hazard: Critter Swarm
  scars: [4]
  gains:
    Queens: {reputation: 3, credits: 60}
  report: >-
    Big Plimsoll has lost his local. The Queens have changed the beer, and it is eating through the
    cellar.

- battle: Sabotage
  at: Spider Shoals
  gangs: [Lodgers, Pie Men]
  winner: Lodgers
  scars: [4]
  gains:
    Lodgers: {reputation: 3}
  report: >-
    Both gangs spent the evening stepping round Beast markers. On inspection, one of the markers was a
    Lodger.

- award: Best-painted gang at the summer open day
  gains:
    Saints: {reputation: 2}
