# An example campaign. The club, its players, their gangs and their games are all fiction.
format: 1
name: Sump Sink-17
tagline: Eight gangs, three decks, and the water is winning.
credit: An example campaign. Its players, gangs and battles are fiction.
rules: deepening

starts: 2026-01-08   # the date of cycle 1
cycle_days: 14       # we meet every other Thursday

# Where the site is hosted. The QR codes on the handouts lead here.
url: https://example.org/sink17/
