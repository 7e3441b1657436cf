"""Choosing a Menace and establishing its Faits, in prep and in play."""
