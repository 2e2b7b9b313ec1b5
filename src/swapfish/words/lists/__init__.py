"""Reads a teacher's word list in stages: `cleaning`, `splitting`, `rows`, `columns`, `entries`. See `reading`."""
