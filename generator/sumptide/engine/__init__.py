"""Rules and a log in, the state at each cycle out. Pure."""
