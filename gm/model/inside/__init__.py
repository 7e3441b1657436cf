"""A model that runs inside gm: the `local` extra."""
