"""Private. A room for a class or a family: many devices, led by a teacher."""
