"""Who a player can be."""

# Each animal and the name of its picture.
ANIMALS = {
    "fox": "fox",
    "otter": "otter",
    "frog": "frog",
    "rabbit": "rabbit-face",
    "panda": "panda",
    "duck": "duck",
    "turtle": "turtle",
    "cat": "cat-face",
    "dog": "dog-face",
    "bear": "bear",
    "lion": "lion",
    "penguin": "penguin",
    "koala": "koala",
    "pig": "pig-face",
    "owl": "owl",
    "tiger": "tiger-face",
    "monkey": "monkey-face",
    "mouse": "mouse-face",
    "cow": "cow-face",
    "unicorn": "unicorn",
    "raccoon": "raccoon",
    "hedgehog": "hedgehog",
    "elephant": "elephant",
    "whale": "spouting-whale",
}
