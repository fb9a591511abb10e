# `sumptide deal` writes this file: a home and two rolls for each gang. The club has given them names of its own.

- {name: Precinct Twelve, type: Precinct-Fortress, home: Cordon}
- {name: Customs Hall, type: Guilder Stronghold, holder: Cordon}
- {name: Lookout Four, type: Wall Outpost, holder: Cordon}

- {name: Cousins' Corner, type: Settlement, home: Friends}
- {name: The Allotments, type: Fungal Sprawl, holder: Friends}
# A Hab Level's Reputation is rolled once, when it is dealt.
- {name: Block 41, type: Hab Level, holder: Friends, while_held: {reputation: 2}}

- {name: The Cutting Room, type: Chaos Fane, home: Helpings}
- {name: Holding Pens, type: Slave Pits, holder: Helpings}
- name: The Cannery
  type: Manufactorum Level
  holder: Helpings
  text: It ran out of labels before it ran out of things to put in the tins.

- {name: The Soup Kitchen, type: Chaos Fane, home: Brethren}
- {name: Saint Oda's Table, type: Underhive Shrine, holder: Brethren}
- {name: Block 90, type: Hab Level, holder: Brethren, while_held: {reputation: 4}}

- {name: Vinegar Lane, type: Settlement, home: Dames}
- {name: The Slow Oven, type: Thermal Vent, holder: Dames}
- {name: The Leavings, type: Reclamation Zones, holder: Dames}

- {name: Tare Town, type: Settlement, home: Weights}
- name: Goods Inward
  type: Ash Gate
  holder: Weights
  text: The gate is oiled and manned, in case anything should ever come in.
- {name: The Big Empty, type: Wastelands, holder: Weights}
