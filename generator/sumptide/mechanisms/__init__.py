"""The mechanisms, one to a folder. Each is an optional part of the rules, and installed.py lists them.

The folders share their file names. rules.py has the mechanism's keys in a pack, events.py its kinds of entry, replay.py
its state, and view.py what there is to show. Only replay.py is always needed.
"""
