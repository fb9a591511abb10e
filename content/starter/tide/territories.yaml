# The $territories, as they stand at the start.
# Add one with `sumptide record territory`, or take the # off the lines below and type over them.
# `name` and `zone` are required. The $zones are: $zone_names.

#- name: Old Mill
#  zone: $first_zone
#  income: D6x10   # dice or a number
#  holder: Red Rovers   # leave this out if nobody holds it
#  boon: What its holder gets besides $credits.
#  text: A few lines for its page.

#- name: Long Bridge
#  zone: $last_zone
#  income: 30
