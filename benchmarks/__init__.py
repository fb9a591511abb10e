"""Times Sumptide against its peers, and each command against a bare Python. Run it with `make bench`."""
