"""`--json`, for scripts."""
