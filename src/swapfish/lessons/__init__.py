"""Private. A lesson with real cards and one screen: its settings, its clock and its scores, whichever game it is."""
