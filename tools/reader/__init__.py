"""Training and scoring the sentence reader."""
