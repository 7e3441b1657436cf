"""The storyteller interface, and inspiration."""
