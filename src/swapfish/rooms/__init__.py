"""Private. Rooms: players, their successive games, and the journal from which all of it is rebuilt.

A room knows no game by name. It asks its `Table`, or the `GameType` that its catalog holds. It is synchronous, and is
handed its store and the time, so it runs as well in a browser under Pyodide as behind the server.
"""
