- name: Dead Weight
  icon: weight
  aka: Weight
  player: Bram
  house: Goliath
  colour: "#d2492f"   # a colour code needs its quotes
  start: {rating: 1000, wealth: 1000}
  text: They were the lift's counterweight, and have been let go.
- name: Lost Property
  icon: bag-suitcase
  aka: Property
  player: Yuki
  house: Delaque
  colour: "#7a6fd0"
  start: {rating: 980, wealth: 1000}
  text: Anything left unattended for a minute is theirs. They will see to the minute.
- name: Handle With Care
  icon: glass-fragile
  aka: Care
  player: Odile
  house: Escher
  colour: "#d0458f"
  roster: https://example.org/rosters/handle-with-care
  start: {rating: 995, wealth: 1000}
  text: It is not a request, and the label is the only warning that you get.
- name: Night Shift
  icon: hard-hat
  aka: Shift
  player: Sunil
  house: Orlock
  colour: "#2f8f6b"
  start: {rating: 990, wealth: 1000}
  text: Nobody came to relieve them, so by their reckoning it has all been overtime.
