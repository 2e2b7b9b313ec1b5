"""Private. What both games share."""
