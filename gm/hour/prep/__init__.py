"""`gm prep`."""
