"""Timings. They are measured here, and never asserted in tests."""
