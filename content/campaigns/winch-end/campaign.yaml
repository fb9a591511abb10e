# An example campaign. The club, its players, their gangs and their games are all fiction.
format: 1
name: Winch End
tagline: The freight lift has stopped for good, and four gangs were standing nearest.
credit: An example campaign. Its players, gangs and battles are fiction.
rules: skirmish

starts: 2026-11-04   # the date of cycle 1
cycle_days: 7

# Where the site is hosted. The QR codes on the handouts lead here.
url: https://example.org/winch-end/
