"""What every game shares above the engine: lines, verbs, menus, and the session that runs them."""
