"""Where lines are typed and blocks are drawn. A front end knows no game."""
