"""The output folder: ownership, reuse and safe replacement."""
