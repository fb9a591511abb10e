"""Changing a campaign: a form becomes a checked plan, which is then saved. The terminal and the desk both use this."""
