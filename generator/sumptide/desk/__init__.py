"""What changes a campaign folder."""
