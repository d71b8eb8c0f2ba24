"""The site around the game: settings, the server and its commands."""
