"""The kinds of entry that every campaign has, and the catalogue that joins the mechanisms' kinds to them."""
