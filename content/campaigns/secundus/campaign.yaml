# An example campaign. The club, its players, their gangs and their games are all fiction.
format: 1
name: The Long Way Down
tagline: Six gangs went into Hive Secundus. The plan for getting out is to follow.
credit: An example campaign. Its players, gangs and battles are fiction.
rules: underhells

starts: 2026-09-01   # the date of cycle 1
cycle_days: 7

# Where the site is hosted. The QR codes on the handouts lead here.
url: https://example.org/secundus/
