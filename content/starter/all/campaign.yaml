# The campaign's settings. After changing any file, run `sumptide check`.
$settings

# A line that starts with # is a comment. To use one of these settings, take the # off its front.

#tagline: One line for the front page.
#starts: 2026-03-07   # the date of $cycle 1
#cycle_days: 14   # the length of a $cycle; 7 without this
#paper: Letter   # A4 without this
#ink: full   # handouts in full colour; they go easy on ink without this
#url: https://example.org/our-campaign/   # where the site is hosted, for QR codes
