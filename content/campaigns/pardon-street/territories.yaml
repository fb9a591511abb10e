# `sumptide deal` writes this file: one of each Racket, and two of them for each gang.

- {name: Settlement Protection, holder: Arm}
- {name: Water Guild Bond, holder: Arm}
- {name: Redemptionist Backers, holder: Citizens}
- {name: Blood Pits, holder: Citizens}
- {name: Archaeotech Auctioning, holder: Diligence}
- {name: Production Skimming, holder: Diligence}
- {name: Whisper Brokers, holder: Persons}
- {name: Gambling Empire, holder: Persons}
- {name: Out-Hive Smuggling Routes, holder: Suspects}
- {name: Caravan Route Control, holder: Suspects}
- {name: Peddlers of Forbidden Lore, holder: Family}
- {name: Narco-Distribution, holder: Family}

- {name: Ghast Prospecting}
- {name: The Cold Trade}
- {name: Life Coin Exchange}
- {name: Xenos Beast Trafficking}
- {name: Corpse Guild Bond}
- {name: Slave Guild Bond}
- {name: Promethium Guild Bond}
- {name: Guild of Coin Bond}
- {name: Witch Seeking}
- {name: Proxies of the Omnissiah}
- {name: Spire Patronage}
- {name: Bullet Cutting}
- {name: Wyrd Trade}
- {name: The Resurrection Game}
