"""Reading the games’ text, and drawing from it what the table allows."""
