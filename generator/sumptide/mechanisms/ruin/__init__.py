"""Ruin: territories that lose their boons for good, one by one as a side gains the Ascendancy and then all at once."""
