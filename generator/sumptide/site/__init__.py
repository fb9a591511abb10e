"""The website: turning a campaign's views into pages, with their style sheet, scripts and search index."""
