"""Private. Journals in SQLite."""
