"""`gm clock`."""
