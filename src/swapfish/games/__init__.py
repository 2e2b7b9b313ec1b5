"""Private. What each game brings to a room, a class and a report, and the registry that names them."""
