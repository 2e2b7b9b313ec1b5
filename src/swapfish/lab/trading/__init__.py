"""The Trading Game in the lab: its fast engine and its environment."""
