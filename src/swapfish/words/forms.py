"""The form that a word takes in each sentence: "an apple", "apples", "the zoo", "happy"."""

import csv
import re
from functools import cache
from importlib.resources import files

from swapfish.words.matching import match
from swapfish.words.word import Form, Word

_ONE = re.compile(r"an? (.+)", re.IGNORECASE)
_TO = re.compile(r"to (.+)", re.IGNORECASE)
_TO_BE = re.compile(r"to be (.+)", re.IGNORECASE)
_GO_TO = re.compile(r"to go to (.+)", re.IGNORECASE)
_PLURALS = (("([^aeiou])y$", r"\1ies"), ("(s|x|z|ch|sh)$", r"\1es"), ("$", "s"))


def form_of(word: Word, form: Form) -> str:
    """The teacher's correction, or else what data/forms.csv lists, or else the regular form."""
    if form == "word":
        return word.word
    if form == "spoken":
        return word.spoken
    corrected: str = getattr(word.forms, form, "").strip()
    return corrected or _listed().get(word.spoken, {}).get(form) or _REGULAR[form](word)


def _thing(word: Word) -> str:
    if being := _TO_BE.fullmatch(word.spoken):
        return f"the {being[1]} card"
    # "I don't have to swim" would mean something else.
    return f"“{verb[1]}”" if (verb := _TO.fullmatch(word.spoken)) else word.spoken


def _liked(word: Word) -> str:
    if one := _ONE.fullmatch(word.spoken):
        head, of, rest = one[1].partition(" of ")
        return _plural(head) + of + rest
    # A sport's card names it, and its spoken form adds the verb.
    if re.fullmatch(rf"to (play|do|go) {re.escape(word.word)}", word.spoken, re.IGNORECASE):
        return word.spoken.split(" ", 2)[2]
    if word.spoken.startswith("something "):
        return word.spoken.removeprefix("something ") + " things"
    # A pastime's card is the name of its action.
    if _TO.fullmatch(word.spoken) and word.word.partition(" ")[0].endswith("ing") and word.word not in word.spoken:
        return word.word
    return word.spoken.removeprefix("some ")


def _plural(noun: str) -> str:
    start, space, last = noun.rpartition(" ")
    for one in f"a {last}", f"an {last}":
        if (many := _listed().get(one, {}).get("liked")) and " " not in many:
            return start + space + many
    return next(re.sub(ending, plural, noun, count=1) for ending, plural in _PLURALS if re.search(ending, noun))


def _place(word: Word) -> str:
    if one := _ONE.fullmatch(word.spoken):
        return f"the {one[1]}"
    return going[1] if (going := _GO_TO.fullmatch(word.spoken)) else word.spoken


def _role(word: Word) -> str:
    if being := _TO_BE.fullmatch(word.spoken):
        return being[1]
    one = match(word.spoken.removesuffix("s")).spoken
    return one if _ONE.fullmatch(one) else word.spoken


_REGULAR = {"thing": _thing, "liked": _liked, "place": _place, "role": _role}


@cache
def _listed() -> dict[str, dict[str, str]]:
    text = (files("swapfish.words") / "data" / "forms.csv").read_text(encoding="utf-8")
    return {row["spoken"]: row for row in csv.DictReader(text.splitlines())}
