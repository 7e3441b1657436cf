"""The rules of both games. No I/O, no wall clock, no global random, no sentences for players."""
