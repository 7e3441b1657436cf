"""Timings. They are never tests."""
