# What happened in $cycle 1, from the top down. `sumptide record` adds entries for you,
# and `sumptide advance` opens the next $cycle. To type one yourself, take the # off one of these.

#- camps: {Red Rovers: $first_camp, Blue Wanderers: $first_camp}   # this $cycle's $camps
# A $battle to come, which gets a sheet to print:
#- challenge: $scenario
#  gangs: [Red Rovers, Blue Wanderers]
#  at: $stake

# Its result:
#- battle: $scenario
#  gangs: [Red Rovers, Blue Wanderers]
#  at: $stake
#  winner: Blue Wanderers   # or draw
#  scars: [$first_scar]   # the result's name, or the die as it fell
#  gains: {Blue Wanderers: $gains, Red Rovers: $gains}
#  report: A line or two for the site.

# News for this $cycle's page:
#- note: The campaign is open.
