"""Private. Many games between bots, played by the reference rules."""
