"""Turning the engine’s events into a story, and remembering it."""
