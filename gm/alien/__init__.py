"""Alienoïd at the keyboard: its commands, screens, meneur, bots and text."""
