"""Private. A lesson with real cards and one screen: what to take out of the deck, the values, the clock and scores."""
