# Only `name` is required. Anywhere in the log, an `aka` will do in place of the name.
# `side` is the alignment that a gang starts with. An `ally` entry in the log changes it.

- name: The Long Arm
  icon: police-badge
  aka: Arm
  player: Marek
  house: Enforcers
  side: Law Abiding
  colour: "#3f6fc4"   # a colour code needs its quotes
  start: {rating: 1000, wealth: 1000}
  text: They have a warrant. The name on it is in pencil.

- name: Concerned Citizens
  icon: torch
  aka: Citizens
  player: Ines
  house: Cawdor
  side: Law Abiding
  colour: "#c9822b"
  start: {rating: 985, wealth: 1000}
  text: They have written several letters, and now they have brought the kindling.

- name: Due Diligence
  icon: magnify
  aka: Diligence
  player: Theo
  house: Van Saar
  side: Law Abiding
  colour: "#2a9a94"
  roster: https://example.org/rosters/due-diligence
  start: {rating: 1000, wealth: 1000}
  text: Everything that they do is legal. They have checked, and kept the only copy.

- name: Persons Unknown
  icon: incognito
  aka: Persons
  player: Wren
  house: Delaque
  side: Law Abiding
  colour: "#8468c9"
  start: {rating: 990, wealth: 1000}
  text: Named in every report that the precinct has ever filed.

- name: Usual Suspects
  icon: fingerprint
  aka: Suspects
  player: Dara
  house: Orlock
  side: Outlaw
  colour: "#cf4438"
  start: {rating: 995, wealth: 1000}
  text: Rounded up so often that they have their own mugs at the station.

- name: Extended Family
  icon: account-group
  aka: Family
  player: Kofi
  house: Genestealer Cult
  side: Outlaw
  colour: "#c2509b"
  start: {rating: 980, wealth: 1000}
  text: A close household, and always ready to lend a hand or three.
