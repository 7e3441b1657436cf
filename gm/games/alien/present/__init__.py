"""The board, the sheets and the numbers, in words."""
