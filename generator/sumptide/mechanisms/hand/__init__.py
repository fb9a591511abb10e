"""A hidden hand: cards with secret aims, which each player draws before a game and claims for a reward."""
