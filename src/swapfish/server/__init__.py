"""Private. The server. Its routes serve the bundled client only, and change together with it."""
