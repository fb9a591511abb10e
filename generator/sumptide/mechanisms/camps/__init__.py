"""Camps: the places that gangs are dealt in each cycle, and what they pay."""
