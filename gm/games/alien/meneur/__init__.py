"""What the meneur decides: missions, coups, inventions, VIPER."""
