"""State to PDFs."""
