"""Files to model, with file and line, and every problem in one pass."""
