"""Private. A Go Fish table in a room."""
