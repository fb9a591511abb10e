name: Thin Ice
aka: Ice
summary: Cross the lake.
source: Invented.
text: The lake is $across wide.
values: {across: 12"}
players: 2-3
rounds: 4
all_effects: no
setup:
  Crews: Custom (5).
diagram:
  width: 36
  depth: 24
  caption: The lake.
  features:
    Banks: {shape: edges, sides: [left, right], size: 4, labels: [1, 2], fill: hatch}
    Lake: {shape: area, size: $across, depth: 20, at: [18, 12], fill: waves, text: Frozen.}
    Holes: {shape: points, count: 3, radius: 4}
rules:
  Cracks:
    step: end
    from_round: 2
    brief: The ice cracks.
    by_round: [0, 1, 2, 3]
    text: Widen each hole.
    markers:
      Hole: {count: 3, size: 2}
  Dawn: {step: start, in_round: 4, when: At dawn, text: The ice melts.}
victory:
  Winning: Most fighters across.
rewards:
  Reputation: {text: 1 for the winner., per_new_opponent: 1 more}
tallies:
  Across: 5
markers:
  Sledge: {count: 1}
rulings:
  Swimming: {text: Nobody can., why: It is cold.}
