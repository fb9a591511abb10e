- battle: The Last Ferry
  at: Perfumers' Stair
  gangs: [Queens, Pie Men]
  winner: Queens
  scars: [1]
  gains:
    Queens: {reputation: 3, credits: 50}
    Pie Men: {reputation: 1, credits: 20, dunkings: 1}

- battle: Escape the Pit!
  at: Lamplighter's Row
  gangs: [Saints, Lodgers]
  winner: Saints
  hazard: Sludge Jellies
  scars: [3]
  gains:
    Saints: {reputation: 2, credits: 40}
    Lodgers: {credits: 20}
  report: >-
    The Saints held their street by setting fire to it. It has never been so well lit.

- battle: Escape the Pit!
  at: Wreck of the Good Intent
  gangs: [Pumpmen, Ballast Boys]
  winner: Ballast Boys
  hazard: The Deep Tremor
  scars: [4]
  gains:
    Ballast Boys: {reputation: 3, credits: 70}
  report: >-
    The paymaster was finally parted from the wages. Big Plimsoll kept the hand, as it would not come
    off the handle.
