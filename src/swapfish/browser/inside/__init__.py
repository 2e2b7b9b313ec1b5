"""Runs under Pyodide, in a web worker, where the server would otherwise be."""
