"""Jinja templates, style sheets and scripts."""
