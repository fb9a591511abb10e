"""Triumphs: the titles that gangs race for, which are awarded when the campaign ends."""
