"""The club that every generated log is about. Only the number of its cycles varies."""

from datetime import date

GANGS = 12
TERRITORIES = 30
BATTLES_PER_CYCLE = 6
USUAL_CYCLES = 50
CYCLE_DAYS = 14
# Early enough for the longest log to lie wholly in the past.
STARTS = date(2005, 1, 1)
SCENARIOS = ("Escape the Pit!", "The Sludge Flood", "Tunnel Brawl")
