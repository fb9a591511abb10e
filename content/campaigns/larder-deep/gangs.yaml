# Only `name` is required. Anywhere in the log, an `aka` will do in place of the name.
# A gang with no `side` is Unaligned. Its `house` decides which home `sumptide deal` gives it.

- name: The Thin Cordon
  icon: police-badge
  aka: Cordon
  player: Priya
  house: Palanite Enforcers
  side: Order
  colour: "#3f7fd0"
  start: {reputation: 1, rating: 1000, wealth: 1000, fighters: 7}
  text: >-
    There is no shortage. Anybody who is found to be starving will be arrested for spreading rumours.

- name: Friends of the Family
  icon: account-group
  aka: Friends
  player: Marek
  house: Genestealer Cults
  side: Order
  colour: "#8a6fd6"
  start: {reputation: 1, rating: 995, wealth: 1000, fighters: 10}
  text: >-
    They are firmly against the end of the world, having made other plans for it.

- name: Second Helpings
  icon: saw-blade
  aka: Helpings
  player: Dee
  house: Corpse Grinders
  side: Chaos
  colour: "#cf3b3b"
  start: {reputation: 1, rating: 1000, wealth: 1000, fighters: 8}
  text: >-
    They worked in food processing, and do not see that anything has changed.

- name: Brethren of the Ladle
  icon: pot-steam
  aka: Brethren
  player: Callum
  house: Helots
  side: Chaos
  colour: "#c9822a"
  start: {reputation: 1, rating: 985, wealth: 1000, fighters: 11}
  text: >-
    Free soup for all comers. The queue gets shorter every day, and the soup gets thicker.

- name: Sell-By Dames
  icon: bottle-tonic-skull
  aka: Dames
  player: Yuki
  house: Escher
  colour: "#d655a0"
  start: {reputation: 1, rating: 990, wealth: 1000, fighters: 9}
  text: >-
    They will fight for either side, and have been paid by both for Thursday.

- name: Weights and Measures
  icon: scale-balance
  aka: Weights
  player: Osei
  house: Orlock
  colour: "#3a9e78"
  start: {reputation: 1, rating: 1000, wealth: 1000, fighters: 9}
  text: >-
    Hauliers with nothing left to haul. They take no side, and ten per cent.
