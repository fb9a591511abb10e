"""The mechanisms that campaigns are made of, one to a folder. The core knows them only through installed.py."""
