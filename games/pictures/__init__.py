"""Serve pictures, and delete those that nothing uses."""
