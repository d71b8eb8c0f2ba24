"""Setting a game up, dealing its puzzles, saving it, and its clock."""
