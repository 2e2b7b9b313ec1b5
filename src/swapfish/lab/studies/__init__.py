"""One question a file. Each has `GAMES`, its usual sample, and `study(run)`, which gives `Findings`."""

QUESTIONS = {
    "rounds": "What is the best trading strategy for 1 to 30 rounds?",
    "everyone": "What happens when everyone plans?",
    "several": "Do swaps of several cards change the best strategy?",
    "hands": "Do hands of three really fail?",
    "multipliers": "Which multipliers keep hands of five and six balanced and lively?",
    "length": "How many rounds does a lesson need?",
    "stability": "Does trading stop, and how far below the best allocation?",
    "teams": "What do teams change?",
    "go-fish": "In Go Fish, what are memory, two-step catches and the first seat worth, and how long is a game?",
}
"""By the study's name, which is its file's with dashes for underscores."""
