"""What passes between a game and a front end: actions in; blocks, questions and turns out."""
