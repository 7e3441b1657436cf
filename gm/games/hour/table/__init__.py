"""`gm hour`: the game with cards dealt by the program."""
