"""The application: command line, REPL, saves, storytellers and each game’s screens and text."""
