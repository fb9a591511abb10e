# Only `name` is required. Anywhere in the log, an `aka` will do in place of the name.

- name: Bilge Queens
  icon: chess-queen
  aka: Queens
  player: Marta
  house: Escher
  colour: "#d0458f"   # a colour code needs its quotes
  roster: https://example.org/rosters/bilge-queens
  text: >-
    Chemists by trade. They came down to bottle the floodwater, found that it was already stronger than
    anything they sold, and stayed for the recipe.

- name: Ballast Boys
  icon: weight
  aka: Ballast
  player: Dev
  house: Goliath
  colour: "#dc5a28"
  text: >-
    Not one of them can swim. Their leader, Big Plimsoll, holds that this is what being tall is for.

- name: Candle-End Saints
  icon: candle
  aka: Saints
  player: Ruth
  house: Cawdor
  colour: "#a8820f"
  roster: https://example.org/rosters/candle-end-saints
  text: >-
    Deacon Tallow has prophesied the flood every week for thirty years, and is being unbearable about it.

- name: Dry Calculators
  icon: abacus
  aka: Calculators
  player: Tomasz
  house: Van Saar
  colour: "#14969c"
  text: >-
    They have modelled the tide to four decimal places and own the only sealed boots in the Sink.
    Nobody likes them.

- name: Pumpmen of Local 414
  icon: pipe-wrench
  aka: [Pumpmen, Local 414]
  player: Niamh
  house: Orlock
  colour: "#3f7fdc"
  text: >-
    The crew who used to keep the Sink dry. They walked out over a tea break, and regard the flood
    as a negotiating position.

- name: Quiet Lodgers
  icon: incognito
  aka: Lodgers
  formerly: {Previous Tenants: 6}   # the pages of cycles 1 to 6 show the old name, and their files need no editing
  player: Sam
  house: Delaque
  colour: "#8f66d9"
  text: >-
    Nobody saw them move in. Nobody has seen them pay rent. They know what you said about them.

- name: Harbour Watch
  icon: anchor
  aka: Watch
  player: Olu
  house: Palanite Enforcers
  colour: "#74828f"
  text: >-
    Sent to restore order with nine officers and a boat. The boat was stolen on the first day.

# Their first event is a `join`, in cycle 9, so they are not in the campaign before that.
- name: Eel Pie Men
  icon: snake
  aka: Pie Men
  player: Jun
  house: Corpse Grinder Cult
  colour: "#4a9a38"
  text: >-
    Family caterers. It has been some years since anyone caught an eel in the Sink, and the pies keep coming.
