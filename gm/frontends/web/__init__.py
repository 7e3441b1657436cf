"""Every game in a browser: the table's page on this computer, and a phone for each player."""
