"""One game being played: its seats, their questions, the ticker, and `submit`."""
