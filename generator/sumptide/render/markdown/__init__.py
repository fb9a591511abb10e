"""Markdown: turning a club's text into HTML."""
