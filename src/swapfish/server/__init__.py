"""Private. The full edition: `swapfish.api` behind HTTP and WebSockets, with worker processes and the built client."""
