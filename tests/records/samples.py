GO_FISH = {
    "format": 1,
    "game": "go-fish",
    "rules": {"target": 15, "sums": "add", "max_set": None},
    "hands": [[3, 9], [6, 14]],
    "stock": [2, 5, 8],
    "moves": [{"seat": 0, "ask": 1, "value": 6}, {"seat": 0, "lay": [9, 6]}, {"skip": 0}, {"end": True}],
}
TRADING = {
    "format": 1,
    "game": "trading",
    "rules": {"hand": 4, "multipliers": {"3": 2, "4": 4}},
    "hands": [["jam", "pie", "卵", "卵"], ["jam", "pie", "pie", "卵"]],
    "leftover": ["jam"],
    "teams": [[0], [1]],
    "moves": [
        {"swap": [0, 1], "cards": [["pie"], ["卵"]]},
        {"join": ["jam", "jam", "pie", "pie"], "team": 1},
        {"swap": [2, 1], "cards": [["pie"], ["jam"]]},
        {"end": True},
    ],
}
