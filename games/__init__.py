"""The game: its rules, its pages and its features. See docs/developing/architecture.md."""
