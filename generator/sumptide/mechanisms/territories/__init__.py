"""Territories: who holds them, what they pay and lend, and how they change hands."""
