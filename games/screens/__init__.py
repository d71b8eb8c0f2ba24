"""A game as each screen gets it: the stage with its room, and the routes that change it."""
