"""Set-up helpers for the Makefile. They run before anything is installed, so they use only the standard library."""
