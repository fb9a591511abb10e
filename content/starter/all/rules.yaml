# House rules. What you type here is laid over the pack, and the site lists each change.
# Name a part of the pack to change it, give a new name to add one, or type `remove` as its value to drop it.
# These hold for the whole campaign. For a change from some $cycle on, use `sumptide record amend`.

# One more thing to count for each $gang:
#counters:
#  trophies: Trophies

# One more chapter for the rules:
#chapters:
#  Painted models: A fully painted $gang may re-roll one die in each $battle.
