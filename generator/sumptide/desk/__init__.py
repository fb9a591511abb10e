"""The Arbitrator's desk, which runs the commands from a browser. It stores nothing outside the campaign's files."""
