"""Seats played from a browser."""
