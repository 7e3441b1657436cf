"""Une heure pour sauver la planète. Comments cite the rulings (H1…) listed in docs/rulings.md."""
