"""For contributors; none of it is shipped."""
