"""The tide: zones whose levels rise and fall on a schedule, and what those levels do to territories and battles."""
