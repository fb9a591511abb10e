# An example campaign. The club, its players, their gangs and their games are all fiction.
format: 1
name: Pardon Street
tagline: One courthouse, twenty-six ways to make a living, and a magistrate who has gone to lunch.
credit: An example campaign. Its players, gangs and battles are fiction.
rules: misrule

starts: 2026-11-05   # the date of cycle 1
cycle_days: 7

# Where the site is hosted. The QR codes on the handouts lead here.
url: https://example.org/pardon-street/
