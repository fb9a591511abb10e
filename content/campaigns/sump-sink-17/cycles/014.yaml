# Their territories fall free. Their record stays.
- leave: Watch

- note: >-
    The Harbour Watch have been recalled uphive to explain about the boat. Good luck in the new job,
    Olu.

- battle: The Last Ferry
  at: Gasket Market
  gangs: [Queens, Saints]
  winner: Saints
  hazard: The Deep Tremor
  scars: [5]
  gains:
    Queens: {reputation: 1, dunkings: 3}
    Saints: {reputation: 3, credits: 40}
  report: >-
    With the Watch gone, the market was under no protection for nearly an hour. The Saints now take a
    tithe, and the traders miss the bribes.

- battle: Escape the Pit!
  at: Wreck of the Good Intent
  gangs: [Pumpmen, Pie Men]
  winner: Pumpmen
  hazard: Sludge Jellies
  scars: [3]
  gains:
    Pumpmen: {reputation: 2, credits: 60}
    Pie Men: {credits: 20}
  report: >-
    The Pumpmen claimed the wreck as back pay.

- battle: Stand-off
  at: Barnacle Court
  gangs: [Ballast Boys, Calculators]
  winner: Ballast Boys
  scars: [3]
  gains:
    Ballast Boys: {reputation: 2}
    Calculators: {reputation: 1}
