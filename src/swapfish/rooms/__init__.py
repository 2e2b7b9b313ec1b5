"""Private. Rooms: players, their successive games, and the journal from which all of it is rebuilt.

A room is synchronous, speaks plain JSON, and is handed its store and the time, so it runs as well in a browser
under Pyodide as behind the server.
"""
