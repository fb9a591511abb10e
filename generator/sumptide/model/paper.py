"""What handouts can be printed on, and with."""

PAPERS = ("A4", "Letter")
INKS = ("low", "full")
