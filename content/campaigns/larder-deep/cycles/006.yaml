# The present week: it is the file with the highest number.

- phase: Damnation

- collect:
    Cordon: {meat: 7, scavenging: 2}
    Friends: {meat: 10, scavenging: 3}
    Helpings: {meat: 11, scavenging: 1}
    Brethren: {meat: 13, scavenging: 4}
    Dames: {meat: 9, scavenging: 4}
    Weights: {meat: 7, scavenging: 2}

- battle: Show of Force
  gangs: [Helpings, Dames]
  winner: Helpings
  hazard: Head Hunters
  gains:
    Helpings: {reputation: 2, kills: 6, meat: -2, scavenging: 1}
    Dames: {kills: 2, meat: -9, deaths: 1}
  seizes: The Slow Oven
  report: The Helpings have been after the Slow Oven for weeks. They are tired of cold meals.

# A challenge gets a battle sheet. It stays open until a battle between the same gangs is logged.
- challenge: Public Execution
  gangs: [Weights, Brethren]
  date: 2026-11-12
  briefing: |
    Half-Ounce is to be guest of honour at Thursday's soup. Put the biggest vat that we own in the middle of the table.

- challenge: Scavenge
  gangs: [Dames, Friends]
  date: 2026-11-12

- challenge: Meat Harvest
  gangs: [Helpings, Cordon]
  date: 2026-11-12
