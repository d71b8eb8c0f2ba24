"""A list's results, for its owner: its assignments and its games in a room, side by side."""
