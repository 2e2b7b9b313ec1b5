"""One question a file. Each has `GAMES`, its usual sample, and `study(run)`, which gives `Findings`."""

QUESTIONS = {
    "rounds": "What is the best trading strategy for 1 to 30 rounds?",
}
"""By the study's name, which is its file's with dashes for underscores."""
