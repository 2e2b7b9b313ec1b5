"""Private. Journals, decks and photos in SQLite."""
