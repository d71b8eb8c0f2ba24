"""One player and one board: the quick game, the daily puzzle, the challenge, the assignment."""
