"""Private. The edition with no server: what builds its folder, and in `inside`, what runs in the browser."""
