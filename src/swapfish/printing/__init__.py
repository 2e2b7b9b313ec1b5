"""Private. Kits to print, made by Typst."""
