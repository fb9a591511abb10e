"""Captives: fighters whom another gang holds, and how they are rescued, ransomed or lost."""
