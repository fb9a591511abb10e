"""What the site and the handouts share."""
