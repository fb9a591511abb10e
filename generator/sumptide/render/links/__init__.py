"""Addresses and links: where each thing is on the site, and where a link in a text leads."""
