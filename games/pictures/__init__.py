"""Serve pictures, put them on a list, and delete those that nothing uses."""
