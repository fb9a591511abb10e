- amend: The Sump pays too little.
  rules:
    zones:
      The Sump: {income: 3}
- climax: Sealing the Seep
  early: yes
  gangs: [Rats, Sople, Late Thaw]
  winner: Late Thaw
  pick: District
  champion: Old Mitten
  date: 2026-06-20
  gains: {Late Thaw: {credits: 30}}
  report: The pumps caught.
