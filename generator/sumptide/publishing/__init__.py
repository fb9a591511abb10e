"""Showing the built site, as a preview on this computer or online."""
