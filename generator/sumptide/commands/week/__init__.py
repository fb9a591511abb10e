"""The jobs of each cycle: pairing the gangs, listing what is due, and closing the cycle."""
