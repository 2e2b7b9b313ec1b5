"""Private. The site edition: `swapfish.api` under Pyodide, in a web worker."""
