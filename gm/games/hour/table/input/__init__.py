"""What players type: commands, answers and sentences."""
