# The $territories, as they stand at the start.
# Add one with `sumptide record territory`, or take the # off the lines below and type over them.
# Each needs a `zone`. The $zones are: $zone_names.
# `sumptide deal` deals them by the book. A name from the pack's list, like $first_type_of_territory, brings its boons.

#- name: Old Mill
#  zone: $first_zone
#  income: D6x10   # dice or a number
#  holder: Red Rovers   # leave this out if nobody holds it
#  boon: What its holder gets besides $credits.
#  text: A few lines for its page.

#- name: $place
#  zone: $last_zone
#  income: 30
