"""Ascendancy: the side that won most in one cycle has the upper hand in the next, and its table is rolled on."""
