"""The front ends that take lines: a terminal, a screen reader, a pipe, JSON."""
