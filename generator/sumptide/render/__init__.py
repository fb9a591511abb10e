"""What the site and the handouts share: Markdown, links, pictures and templates."""
