"""Scars: the lasting marks that battles leave on territories."""
