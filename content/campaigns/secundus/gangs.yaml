# Only `name` is required. Anywhere in the log, an `aka` will do in place of the name.
# A phase ends on points for each player, so say who plays what.

- name: Voss Surveyors
  icon: math-compass
  aka: [Surveyors, Voss]
  player: Priya
  house: Van Saar
  side: Archeo-hunters
  colour: "#14969c"   # a colour code needs its quotes
  roster: https://example.org/rosters/voss-surveyors
  text: >-
    Here to make the first accurate map of Secundus. The hive keeps moving, and Tek Voss keeps writing to complain.

- name: Gilded Heirs
  icon: diamond-stone
  aka: Heirs
  player: Callum
  house: Spyre Hunters
  side: Archeo-hunters
  colour: "#a8820f"
  text: >-
    Three young nobles on a gap year. Their suits cost more than the port they sailed from.

- name: Second Shovels
  icon: shovel
  aka: Shovels
  formerly: {First Shovels: 4}   # the pages of cycles 1 to 4 show the old name, and their files need no editing
  player: Bea
  house: Orlock
  side: Archeo-hunters
  colour: "#3f7fdc"
  text: >-
    Salvagers who will dig up anything. They do not discuss what happened to the first shovels.

- name: Lantern Widows
  icon: coach-lamp
  aka: Widows
  player: Idris
  house: Escher
  side: Archeo-hunters
  colour: "#dc5a28"
  text: >-
    Each lost a husband to an earlier expedition. They have come to make sure.

- name: Grandfather's Favourites
  icon: alien
  aka: Favourites
  player: Hana
  house: Malstrain
  side: Malstrain
  colour: "#8f66d9"
  text: >-
    A close family, and closer with each generation. They would love you to come down and meet him.

- name: Night Shift Nine
  icon: weather-night
  aka: Night Shift
  player: Lew
  house: Brood Scum
  side: Malstrain
  colour: "#4a9a38"
  text: >-
    They were at work when the hive fell, and nobody has told them to stop. The extra arms help.

- name: Things in the Ducts
  icon: spider
  aka: Things
  house: Malstrain
  side: Malstrain
  npc: yes   # the Arbitrator's own: it counts as no player and wins no Triumph
  colour: "#d0458f"
  text: >-
    That noise is probably the ventilation. The ventilation has been off for two hundred years.
