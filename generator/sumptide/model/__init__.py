"""The things that every campaign has, such as rules, gangs and events, as frozen models that touch no files."""
