"""Alienoïd."""
