"""Making PDFs: laying HTML out with WeasyPrint, and binding the results."""
