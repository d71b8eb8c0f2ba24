"""The grid in which a list is checked and edited, for visitors' lists and the admin's import."""
