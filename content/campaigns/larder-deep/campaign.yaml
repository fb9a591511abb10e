# An example campaign. The club, its players, their gangs and their games are all fiction.
format: 1
name: Larder Deep
tagline: Four million mouths, and one food lift.
credit: An example campaign. Its players, gangs and battles are fiction.
rules: uprising

starts: 2026-10-05   # the date of week 1
cycle_days: 7

# Where the site is hosted. The QR codes on the handouts lead here.
url: https://example.org/larder-deep/
