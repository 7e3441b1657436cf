"""Une heure pour sauver la planète: preparing a Menace, the clock for a real deck, and the dealt game."""
