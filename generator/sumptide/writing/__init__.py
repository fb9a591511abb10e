"""Writing the output folder and its cache, without harming any file of the user's."""
