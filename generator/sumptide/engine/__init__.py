"""Replays a campaign's log under its rules, to give the state in each cycle. It touches no files, clock or dice."""
