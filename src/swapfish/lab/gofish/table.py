"""One game in play, as a NumPy record.

A *pile* is any cards packed into one integer, `width` bits of count for each value, so piles add and subtract.
A *mask* has one bit for each value, or for each seat.
"""

import numpy as np

from swapfish.gofish.rules import MOST_PLAYERS as SEATS
from swapfish.lab.gofish import LARGEST_TARGET

VALUES = 24
CARDS = 72
SETS = 64
GUESSES = 2_048
SLOTS = 64 * GUESSES
"""Of a hash table: a power of two, and more than one draw can make of all the guesses."""
WORDS = 6
"""Of 64 sampled deals each."""
COPIES = 4
"""The most copies of a value that a plan takes from one hand."""
BEAM = 6

GENTLE, STEADY, SHARP, EXPERT, FORGETFUL, ONE_STEP = range(6)

_RULES = [
    *((name, "i8") for name in ("players", "target", "max_set", "highest", "cards", "width")),
    ("whole", "i8"),  # the deck as a pile
    ("values", "i8"),  # and as a mask
    ("edges", "i8"),  # the lowest bit of each count
    *((name, "?") for name in ("logged", "noting", "guessing")),
    ("seed", "u8"),
    ("deck", "u1", CARDS),
    ("unit", "i8", VALUES),  # the pile of one card
    ("value_at", "u1", 64),  # the value that a pile's bit counts
    ("entered", "i8", SEATS),  # each bot's level
]
_POSITION = [
    ("dice", "u8"),
    ("stock", "u1", CARDS),  # the whole shuffled deck
    ("top", "i8"),
    ("live", "i8"),  # the pile not yet laid
    ("alive", "i8"),  # and its mask
    ("holders", "i8"),  # the mask of seats with cards
    ("must_lay", "i8"),
    ("moves", "i8"),
    *((name, "i8", SEATS) for name in ("level", "hand", "held", "wants", "size", "newest", "score", "asks")),
]
_NOTES = [
    *((name, "i8", SEATS) for name in ("known", "hunches", "hidden")),
    ("ruled_out", "i8", (SEATS, CARDS)),
]
_SCRATCH = [
    ("layers", "i8", LARGEST_TARGET + 1),
    ("path", "i8", CARDS),
    ("sets", "i8", 2 * SETS),
    ("unknown", "i8", VALUES),
    ("likeliest", "f8", VALUES),
    ("worth", "f8", VALUES),
    ("odds", "f8", (SEATS, VALUES)),
]
_GUESSES = [
    ("guesses", "i8", SEATS),
    ("guess", "i8", (SEATS, 2 * GUESSES)),
    ("guess_wants", "i8", (SEATS, 2 * GUESSES)),
    ("weight", "f8", (SEATS, 2 * GUESSES)),
    ("running", "f8", (SEATS, 2 * GUESSES)),
    ("slots", "i4", SLOTS),
    ("grown", "i8", GUESSES * VALUES * 2),
    ("grown_wants", "i8", GUESSES * VALUES * 2),
    ("grown_weight", "f8", GUESSES * VALUES * 2),
    ("sampled", "i8", SEATS),
    ("deals", "i8"),
    ("holds", "i8", (SEATS, VALUES, COPIES, WORDS)),
]
_PLAN = [
    *((name, "i8") for name in ("hand", "shown", "first")),
    *((name, "f8") for name in ("reach", "gain", "kept")),
    ("taken", "i8", SEATS),
    ("deals", "i8", WORDS),
]
_PLANS = [
    *((name, "i8") for name in ("plans", "unseen", "best_first")),
    ("best_gain", "f8"),
    ("plan", np.dtype(_PLAN, align=True), 2 * BEAM),
    ("rank", "f8", 2 * BEAM),
]
TABLE = np.dtype([*_RULES, *_POSITION, *_NOTES, *_SCRATCH, *_GUESSES, *_PLANS], align=True)
