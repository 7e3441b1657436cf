"""Alienoïd. Comments cite the rulings (A1, M3…) listed in docs/rulings.md."""
