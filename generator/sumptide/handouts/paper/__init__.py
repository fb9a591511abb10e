"""What is on the paper: each handout's contents, as HTML."""
