"""Private. Evidence of what children did, read from rooms' journals, and reports on it. Wins play no part in it."""
