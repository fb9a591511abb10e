"""Seeded inputs: the same seed gives the same bytes."""
