"""A full terminal, a plain one, a pipe, and the full-screen clock."""
