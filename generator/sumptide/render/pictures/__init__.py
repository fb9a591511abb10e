"""Pictures and downloads: making clean copies of them, and showing them."""
