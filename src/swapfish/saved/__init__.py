"""Private. What a device has saved: documents with revisions, and the file that carries all its things elsewhere."""
