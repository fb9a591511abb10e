- name: The Thin Line
  aka: Line
  house: Palanite Enforcers
  side: Order
  start: {reputation: 1, rating: 1000, wealth: 1000, fighters: 7}
- name: Friends of the Family
  aka: Friends
  house: Genestealer Cults
  side: Order
  start: {reputation: 1, rating: 995, wealth: 1000, fighters: 10}
- name: Second Helpings
  aka: Helpings
  house: Corpse Grinders
  side: Chaos
  start: {reputation: 1, rating: 1000, wealth: 1000, fighters: 8}
- name: Brethren of the Ladle
  aka: Brethren
  house: Helots
  side: Chaos
  start: {reputation: 1, rating: 985, wealth: 1000, fighters: 11}
- name: Sell-By Dames
  aka: Dames
  house: Escher
  start: {reputation: 1, rating: 990, wealth: 1000, fighters: 9}
- name: Weights and Measures
  aka: Weights
  house: Orlock
  start: {reputation: 1, rating: 1000, wealth: 1000, fighters: 9}
