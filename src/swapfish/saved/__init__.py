"""Private. What a device has saved: its decks, and the file that carries all its things elsewhere."""
