"""Private. What children have learned, worked out from rooms' journals. Wins play no part in it."""
