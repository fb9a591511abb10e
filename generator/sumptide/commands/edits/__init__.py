"""Edits of the log: adding, correcting and removing entries, and telling what follows."""
