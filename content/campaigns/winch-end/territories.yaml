# `sumptide deal` writes this file. A name from the pack's list brings that type's boons; any other name needs a `type`.
# The dice may give one type twice, so the second has a name of its own.

- {name: Bullet Den}
- {name: Mess Shack}
- {name: The Ground Floor, type: Drinking Hole, text: "It is on the ninth floor. The name is where you end up."}
- {name: Fence Hangout}
- {name: Bounty Den}
- {name: Generatorium}
- {name: Corpse Farm}
- {name: Tech Bazaar}
- {name: Bone Shrine}
- {name: Old Ruins}
- {name: The Lift Shaft, type: Tunnels, text: "Four hundred floors of it, now lying on its side."}
- {name: Fighting Pit}

# Each gang rolled one to start with.
- {name: Mine Workings, holder: Shift}
- {name: Gambling Den, holder: Property}
- {name: Synth Still, holder: Care}
- {name: The Loading Bay, type: Fighting Pit, holder: Weight}

- {name: Ballast Row, type: Settlement, home: Weight}
- {name: Left Luggage, type: Settlement, home: Property}
- {name: This Way Up, type: Settlement, home: Care}
- {name: The Canteen, type: Settlement, home: Shift}
