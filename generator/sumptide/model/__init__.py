"""The nouns: frozen, typed, and free of I/O."""
