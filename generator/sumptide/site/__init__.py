"""State to web pages."""
