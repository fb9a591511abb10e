"""Forms: the fields of a command, and the answers that have been given so far."""
