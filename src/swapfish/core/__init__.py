"""Private. What every package shares: the `Game` protocol, typed errors and JSON shapes."""
