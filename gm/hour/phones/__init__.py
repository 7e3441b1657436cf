"""`gm hour --phones`: each player’s hand on their own phone. One more front end on the same session."""
