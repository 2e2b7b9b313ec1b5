"""Private. The words on the Trading Game's cards: packs, a teacher's lists and decks, and the plan of a deal."""
