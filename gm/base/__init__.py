"""Text, language, errors, settings and data files: what everything else stands on."""
