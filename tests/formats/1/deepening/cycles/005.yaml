- challenge: Ice
  gangs: [Rats, Sople]
  at: High Well
  date: 2026-03-01
- battle: Thin Ice
  at: High Well
  gangs: [Sople, Old Rats]
  winner: Sople
  scars: [4]
  hazard: 2
  date: 1 March 2026
  gains:
    Sople: {reputation: 2, credits: 40, trophies: 1}
  report: A **cold** night.
- battle: Ambush
  at: Floe
  gangs: [Slush Fund, Wardens]
  winner: Slush Fund
  scars: Salvage Find
- challenge: Escape the Pit!
  gangs: [Rats, Slush Fund]
- note: Bring gloves.
