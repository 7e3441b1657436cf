"""A person runs the game: their commands, their plain words, and the questions that go to them."""
