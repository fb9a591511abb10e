"""Routs: a win by a wide enough margin seizes one of the loser's territories, although nothing was at stake."""
