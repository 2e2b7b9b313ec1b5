"""Private. The Trading Game in a room, in a class, on paper and in a report."""
