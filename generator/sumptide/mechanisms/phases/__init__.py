"""Phases: the stretches of a campaign, the points that end them, and the downtimes between them."""
