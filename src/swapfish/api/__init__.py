"""Private. One table of routes and one host for rooms, which both editions run. It knows no transport."""

KEEP_DAYS = 30
"""How long a class's room outlasts its last lesson, unless the server is told otherwise."""
# Megabytes. One key has room for several of the largest exports.
KEY_QUOTA, QUOTA = 2_000, 20_000
