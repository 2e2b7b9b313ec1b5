"""Private. One table of routes and one host for rooms, which both editions run. It knows no transport."""
