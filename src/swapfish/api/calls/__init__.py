"""Private. Questions that the client asks by name, which the server and the static site answer alike."""
