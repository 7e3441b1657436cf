"""Free lines: looking, speaking, harmless deeds and squad talk. They are answered in the story, and roll nothing."""
