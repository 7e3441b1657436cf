"""The games. They know neither each other nor any front end."""
