"""The command line: arguments, the list of games, and each command."""
