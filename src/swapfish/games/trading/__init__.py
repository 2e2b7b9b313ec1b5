"""Private. A Trading Game table in a room."""
