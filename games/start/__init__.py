"""The start page, Play again, and the games that a browser has played."""
