"""Private. A lesson, whichever game it is: its settings, its box of cards, and its runs with their scores."""
