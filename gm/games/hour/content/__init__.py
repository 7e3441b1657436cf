"""Une heure’s text, in each language, and its formats."""
