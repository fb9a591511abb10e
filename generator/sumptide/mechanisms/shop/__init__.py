"""The shop: what gangs buy with their points in a downtime."""
