- battle: Smash and Grab
  at: The Gullet
  gangs: [Pumpmen, Queens]
  winner: Pumpmen
  scars: [4]
  gains:
    Pumpmen: {reputation: 2, credits: 50}
    Queens: {reputation: 1}

- battle: The Last Ferry
  at: Spider Shoals
  gangs: [Pie Men, Lodgers]
  winner: draw
  hazard: Structural Collapse
  scars: [5, 1]
  gains:
    Pie Men: {reputation: 1, dunkings: 1}
    Lodgers: {dunkings: 3}
  report: >-
    Our first game at level 5, and our first on the ferry. The crane fell on the jetty, the ferry left
    empty, and a spider has laid eggs in the ticket office.

# No battle was fought, so there is no record and no scar.
- forfeit: Watch
  to: Ballast Boys
