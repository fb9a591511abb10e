# Nobody fights in Downtime, and no captive goes home.

- phase: Downtime

- story: Court in Recess
  text: >-
    A clerk has been seen taking in a second bottle. Both sides of the law use the time to go shopping.

- stats:
    Arm: {rating: 1630, wealth: 1870}
    Citizens: {rating: 1460, wealth: 1550}
    Diligence: {rating: 1670, wealth: 1940}
    Persons: {rating: 1470, wealth: 1540}
    Suspects: {rating: 1810, wealth: 2150}
    Family: {rating: 1580, wealth: 1780}
