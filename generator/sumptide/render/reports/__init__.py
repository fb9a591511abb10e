"""Reports of a cycle as plain text, for the terminal and the week's post."""
