- battle: Escape the Pit!
  at: Spider Shoals
  gangs: [Queens, Previous Tenants]
  winner: Queens
  hazard: Sludge Jellies
  scars: [1]
  gains:
    Queens: {reputation: 3, credits: 40}
  report: >-
    The Queens left with two caskets and a jelly. They are keeping the jelly.

- battle: Sabotage
  at: The Last Rung
  gangs: [Calculators, Pumpmen]
  winner: Calculators
  scars: [4]
  gains:
    Calculators: {reputation: 2}
  report: >-
    The Calculators worked out exactly which pipe was safe to cut. It was the one next to it.

- battle: The Sludge Flood
  at: The Tram Sheds
  gangs: [Ballast Boys, Watch]
  winner: Watch
  scars: [2]
  gains:
    Watch: {reputation: 3}
  report: >-
    The Ballast Boys waited for the sludge to back down first.
