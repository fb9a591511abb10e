- battle: The Last Ferry
  at: Barnacle Court
  gangs: [Queens, Ballast Boys]
  winner: Ballast Boys
  hazard: The Deep Tremor
  scars: [3]
  gains:
    Queens: {credits: 10, dunkings: 3}
    Ballast Boys: {reputation: 3, credits: 50}
  report: >-
    The court rose, along with everything else that floats. Judgement for the Ballast Boys.

- battle: The Last Ferry
  at: Hab Stack Twelve
  gangs: [Saints, Calculators]
  winner: Saints
  hazard: Sludge Jellies
  scars: [2]
  gains:
    Saints: {reputation: 3, credits: 40}
    Calculators: {reputation: 1, credits: 20, dunkings: 3}
  report: >-
    The Saints took the Stack floor by floor, one floor ahead of the water, handing out leaflets that
    say *We Told You*.

- battle: The Last Ferry
  at: The Gullet
  gangs: [Pie Men, Pumpmen]
  winner: Pie Men
  hazard: Critter Swarm
  scars: [4]
  gains:
    Pie Men: {reputation: 3, credits: 50}
    Pumpmen: {reputation: 1, credits: 20, dunkings: 2}
  report: >-
    The Pumpmen held a vote on whether to board the ferry. It was carried, and so were they, by the
    current.
