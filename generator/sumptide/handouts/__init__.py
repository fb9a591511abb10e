"""The printed handouts: what is on each, and making its PDF."""
