"""What a line in someone's own words means, in Une heure."""
