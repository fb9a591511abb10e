- name: Frost Rats
  aka: [Rats, Old Rats]
  player: Pat
  house: Orlock
  colour: "#3366aa"
  roster: https://example.org/rats
  start: {reputation: 4, won: 2, drawn: 1, lost: 1}
  met: [Żelazne Sople]
  text: They were here first.
- name: Żelazne Sople
  aka: Sople
  player: Kim
- name: Slush Fund
- Late Thaw
- {name: Wardens, npc: yes}
