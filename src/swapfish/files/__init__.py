"""Private. Files that teachers bring: word lists and photos."""
