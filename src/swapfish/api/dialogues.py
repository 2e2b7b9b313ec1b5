"""Finding a pack, and trying a dialogue on a lesson's words."""

from dataclasses import dataclass

from swapfish.words.dialogues import DIALOGUES, Dialogue, DialogueName, check_dialogue
from swapfish.words.finding import FoundPack, find_packs
from swapfish.words.forms import form_of
from swapfish.words.packs import Hints, dialogue_for, pack, pack_info
from swapfish.words.script import Script, script_for
from swapfish.words.suiting import suited_to, unsure_in
from swapfish.words.word import Word, check_words

PREVIEWED = 3


@dataclass(frozen=True, slots=True)
class PackSearch:
    text: str = ""
    """A topic, a word, or a book and unit, in any language. With none, every pack is found."""
    hints: Hints | None = None


@dataclass(frozen=True, slots=True)
class DialogueTrial:
    pack: str = "food"
    words: tuple[Word, ...] | None = None
    """In place of the pack."""
    dialogue: Dialogue | None = None


@dataclass(frozen=True, slots=True)
class DialogueOffer:
    script: Script
    """For the previewed words."""
    suits: bool


@dataclass(frozen=True, slots=True)
class DialoguePreview:
    dialogue: Dialogue
    script: Script
    """For every word."""
    said: dict[str, str]
    """What fills the request's blank, by the word on the card."""
    previewed: tuple[Word, ...]
    unsure: tuple[str, ...]
    """The words whose lines the teacher should read, since their form is a guess."""
    offers: tuple[DialogueOffer, ...]
    """For a pack, only those that suit it."""


def packs(request: PackSearch) -> tuple[FoundPack, ...]:
    return find_packs(request.text, request.hints)


def preview(request: DialogueTrial) -> DialoguePreview:
    words = pack(request.pack) if request.words is None else request.words
    dialogue = request.dialogue or dialogue_for(request.pack, request.words)
    check_words(words)
    check_dialogue(dialogue)
    names: tuple[DialogueName, ...]
    if request.words is None:
        names = suited = pack_info(request.pack).dialogues
    else:
        names, suited = tuple(DIALOGUES), suited_to(words)
    script = script_for(dialogue, words)
    said = {each.word: form_of(each, dialogue.lines.form) for each in words}
    previewed = _unlike(words, said)
    offers = tuple(DialogueOffer(script_for(Dialogue(name), previewed), name in suited) for name in names)
    unsure = () if request.words is None else unsure_in(words, dialogue)
    return DialoguePreview(dialogue, script, said, previewed, unsure, offers)


def _unlike(words: tuple[Word, ...], said: dict[str, str]) -> tuple[Word, ...]:
    """Words whose grammar differs, where there are such: "a pen", "an eraser", "scissors"."""
    kinds: dict[str, Word] = {}
    for each in words:
        kinds.setdefault(said[each.word].replace(each.word, ""), each)
    return tuple(dict.fromkeys((*kinds.values(), *words[:PREVIEWED])))[:PREVIEWED]
