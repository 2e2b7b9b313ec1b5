"""Private. What the teacher's pages ask for, in both editions. It runs in a browser too."""
