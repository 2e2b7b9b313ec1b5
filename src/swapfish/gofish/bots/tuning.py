"""What things are worth to `expert`, in sets. Both of its searches read these, which were fitted in games of `rook`.

A pair is a constant, and a slope for the card's value as a share of the target.
"""

# A hand at the end of a turn.
REFILL = 1.0
OUT_OF_CARDS = 0.15
LUCKY_DRAW = 0.9
"""Times the chance that the next draw completes a set."""
HIDDEN_CARD, SHOWN_CARD = (0.02, 0.15), (-0.04, -0.1)
LATE_HIDDEN_CARD, LATE_SHOWN_CARD = (0.1, 0.08), (0.01, 0.13)
LATE_STOCK = 2

# A catch, apart from the card.
TAKING_A_SHOWN_CARD, TAKING_A_HIDDEN_CARD = 0.16, -0.09
TAKING_FROM_A_LATER_SEAT = 0.025
GIVING_A_REFILL = -0.07
ASKING_AFTER_A_REFILL = 0.4
# A miss that tells the table about a hidden partner.
TELLING = (-0.2, 0.35)

# How likely another player's ask is, beside one that completes a set.
IDLE_GUESS = 0.018
IDLE_SURE_CATCH = 0.25
PASSING_A_SURE_SET = 0.05

# The search itself.
HOPE = 0.3
"""What going on is guessed to add to a plan, when plans are ranked."""
LEAST_CHANCE = 0.02
FEWEST_DEALS = 16
