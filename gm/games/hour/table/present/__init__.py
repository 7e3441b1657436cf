"""The board, the events and the phones’ pages, in words."""
