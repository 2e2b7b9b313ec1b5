"""Private. Kits to print: the job that describes a kit, and Typst, which makes a PDF of it here or in a browser."""
