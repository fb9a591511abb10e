# The $gangs. Add one with `sumptide record gang`, or take the # off the lines below and type over them.
# Only `name` is required. Keep the dash, and the two spaces in front of the other lines.

#- name: Red Rovers
#  aka: Rovers   # a short or former name, which will do anywhere in place of the full one
#  player: Alex
#  side: $first_side   # $sides
#  colour: "#c0452f"   # a colour code needs its quotes
#  roster: https://example.org/our-rosters/rovers
#  text: A few lines for its page.

#- name: Blue Wanderers
#  player: Robin
#  side: $last_side
#  colour: steelblue
