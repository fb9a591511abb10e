"""Turns a tabletop campaign into a website and printable handouts."""

__version__ = "0.3.0"
