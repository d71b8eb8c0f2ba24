"""Guests' sealed answers: taking them, judging them, and the stars that they win."""
