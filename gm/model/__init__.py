"""The optional model: where it is, how it is called, and what is done about what it says."""
