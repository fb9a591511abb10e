"""The sizes of paper that handouts are made for, and the choices of how much ink they use."""

PAPERS = ("A4", "Letter")
INKS = ("low", "full")
