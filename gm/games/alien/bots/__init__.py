"""Aliens played by the program."""
