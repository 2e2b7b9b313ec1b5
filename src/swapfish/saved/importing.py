"""Adding saved things to those that a device has. Newer work catches up, nothing is lost, and nothing comes twice."""

import json
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from hashlib import sha256
from itertools import count
from typing import Literal

from swapfish.core.errors import BadInput
from swapfish.progress.evidence import HOME, Evidence
from swapfish.rooms.journal import StoreError
from swapfish.rooms.lobby import CODE_LENGTH, CODE_LETTERS
from swapfish.saved.file import Document, Saved, SavedGame, owned_by
from swapfish.saved.kinds import GROUP, KINDS, Kind
from swapfish.saved.merging import UNKNOWN, merge
from swapfish.store.documents import DECK, GAME, Version, photos_named_in, revision_of
from swapfish.store.sqlite import SqliteStore
from swapfish.words.decks import photos_of, read_deck

PROGRESS = "progress"
# The evidence of so many games is saved in one commit.
GAMES_AT_A_TIME = 16

Result = Literal["added", "caught-up", "joined", "both", "known", "deleted", "no-room", "unreadable"]


@dataclass(frozen=True, slots=True)
class Outcome:
    kind: str
    name: str
    title: str
    result: Result
    date: str = ""
    """Where both were kept, the date that marks the earlier."""


@dataclass(frozen=True, slots=True)
class Imported:
    games: int
    decks: int
    keepsakes: int
    """Documents other than decks: house rules, saved classes, their progress and lessons."""
    known: int
    """Things that were here already."""
    differing: int
    """Things that were left out: they have been deleted here, or there is no room for more."""
    unreadable: int
    things: tuple[Outcome, ...]


class Importing:
    """`forget` is told of each room whose journal has grown behind its back.

    `restoring` has the kind and name of each deleted thing that is to come back. Dates are `zone` minutes ahead of UTC.
    """

    def __init__(
        self,
        store: SqliteStore,
        owner: str,
        now: int,
        forget: Callable[[str], None],
        restoring: Collection[tuple[str, str]] = (),
        zone: int = 0,
    ) -> None:
        self._store, self._owner, self._now, self._forget = store, owner, now, forget
        # A class's names and its progress are deleted together, and come back together.
        self._restoring = {(GROUP if kind == PROGRESS else kind, name) for kind, name in restoring}
        self._zone = zone
        self._opened_at: dict[int, list[str]] = {}
        self._other_decks: set[str] = set()

    def steps(self, saved: Saved) -> Iterator[Outcome | None]:
        """Each is saved by itself, so an import that breaks off is finished by doing it again. Photos come before."""
        for code in self._store.lengths(self._owner):
            with suppress(StoreError, IndexError):
                self._opened_at.setdefault(self._store.read(code, 0, 1)[0]["at"], []).append(code)
            yield None
        coming = {each.name for each in saved.documents if each.kind == DECK}
        for name, text in self._store.documents.texts(self._owner, DECK):
            if name not in coming:
                with suppress(ValueError):
                    self._other_decks.add(revision_of(json.loads(text)))
            yield None
        yield from map(self._document, saved.documents)
        yield from self._evidence(saved.evidence)  # before the games, since it says what of them was deleted
        for game in saved.games:
            name = str(game.journal[0]["at"])
            yield Outcome(GAME, name, self._date(game.journal[0]["at"]), self._game(game, name))

    def _evidence(self, evidence: list[Evidence]) -> Iterator[Outcome | None]:
        by_group: dict[str | None, list[Evidence]] = {}
        for each in evidence:
            by_group.setdefault(each.group, []).append(each)
        documents, new = self._store.documents, set[str | None]()
        for group, games in by_group.items():
            if group and group != HOME and documents.is_deleted(self._owner, GROUP, group):
                continue  # its class is listed as deleted
            for first in range(0, len(games), GAMES_AT_A_TIME):
                some = games[first : first + GAMES_AT_A_TIME]
                if self._store.evidence.merge(self._owner, some, restoring=(GROUP, group) in self._restoring):
                    new.add(group)
                yield None
            if group and any(each.about or each.steps for each in games):
                content = documents.get(self._owner, GROUP, group)
                title = KINDS[GROUP].title(content) if content else ""
                deleted = any(self._store.evidence.keeps_out(self._owner, each) for each in games)
                yield Outcome(PROGRESS, group, title, "deleted" if deleted else "added" if group in new else "known")

    def _game(self, game: SavedGame, name: str) -> Result:
        """A game that has been played on in both places is kept twice."""
        journal = owned_by(self._owner, game.journal)
        self._store.photos.keep_for_room(photos_named_in(json.dumps(journal[:2])))
        alike = self._opened_at.setdefault(journal[0]["at"], [])
        for code in alike:
            here = self._store.read(code)
            if here[: len(journal)] == journal[: len(here)]:
                if len(here) >= len(journal):
                    return "known"
                self._store.append(code, len(here), journal[len(here) :])
                self._forget(code)
                return "caught-up"
        if self._store.documents.is_deleted(self._owner, GAME, name) and (GAME, name) not in self._restoring:
            return "deleted"
        code = self._free_code(game.code)
        self._store.create(code, self._owner, journal)
        alike.append(code)
        return "added"

    def _free_code(self, code: str) -> str:
        while len(code) != CODE_LENGTH or set(code) - set(CODE_LETTERS) or self._store.is_taken(code):
            digest = sha256(ascii((code, self._owner, self._now)).encode()).digest()
            code = "".join(CODE_LETTERS[byte % len(CODE_LETTERS)] for byte in digest[:CODE_LENGTH])
        return code

    def _document(self, theirs: Document) -> Outcome:
        kind = KINDS.get(theirs.kind)
        title = kind.title(theirs.version.content) if kind else theirs.name
        try:
            return Outcome(theirs.kind, theirs.name, title, *self._bring(kind, theirs))
        except BadInput:
            return Outcome(theirs.kind, theirs.name, title, "no-room")

    def _bring(self, kind: Kind | None, theirs: Document) -> tuple[Result, str]:
        documents, key, version = self._store.documents, (self._owner, theirs.kind, theirs.name), theirs.version
        photos = photos_of(read_deck(version.content).words) if theirs.kind == DECK else ()
        if not all(map(self._store.photos.has_photo, photos)):
            return "unreadable", ""
        here = documents.version(*key)
        if here is None:
            if theirs.kind == DECK and revision_of(version.content) in self._other_decks:
                return "known", ""
            self._adopt(theirs, version)
            return "added", ""
        older = version.revision == here.revision or documents.descends_from(*key, version.revision)
        if not older and here.revision in theirs.ancestors:
            self._adopt(theirs, version)
            return "known" if here.content == version.content else "caught-up", ""
        if here.content is None:
            # One that was made afresh since the deletion only shares its name.
            related = older or any(documents.descends_from(*key, each) for each in theirs.ancestors)
            if (related or version.saved_at <= here.saved_at) and key[1:] not in self._restoring:
                return "deleted", ""
            documents.discard(*key)  # the file's version has none of what was written here after it
            self._adopt(theirs, version)
            return "added", ""
        if older:
            return "known", ""
        if here.content == version.content:
            self._adopt(theirs, version)
            return "known", ""
        return self._keep_both(kind, theirs, here) if kind else ("no-room", "")

    def _keep_both(self, kind: Kind, theirs: Document, here: Version) -> tuple[Result, str]:
        """The later keeps the name, on whichever device this is done, so that going back and forth settles."""
        earlier, later = theirs.version, here
        if earlier.saved_at and (earlier.saved_at, earlier.revision) > (later.saved_at, later.revision):
            earlier, later = later, earlier
        content, both = later.content, True
        if kind.joins:
            content, clashes = merge(UNKNOWN, later.content, earlier.content, kind.lists)
            both = any(kind.passing.isdisjoint(clash.path) for clash in clashes)
        date = self._keep_copy(kind, theirs, earlier) if both else ""
        if content != later.content:
            later = Version(content, revision_of(content, earlier.revision, later.revision), later.saved_at)
        self._adopt(theirs, later)
        return "both" if both else "joined", date

    def _keep_copy(self, kind: Kind, theirs: Document, earlier: Version) -> str:
        documents, when = self._store.documents, self._date(earlier.saved_at or self._now)
        revision = revision_of(theirs.name, earlier.revision)
        try:
            content = kind.check(theirs.name, earlier.content)
        except BadInput:
            return ""  # it could not be opened, and the file has one that can
        for number in count(1):
            date = when if number == 1 else f"{when} #{number}"
            name, copy = kind.copy(content, revision_of(number, revision), date)
            key = self._owner, theirs.kind, name
            if (there := documents.version(*key)) is None:
                documents.adopt(*key, Version(copy, revision, earlier.saved_at), (), self._now)
            if there is None or there.revision == revision or documents.descends_from(*key, revision):
                break
        return date

    def _adopt(self, theirs: Document, version: Version) -> None:
        ancestors = (*theirs.ancestors, theirs.version.revision)
        self._store.documents.adopt(self._owner, theirs.kind, theirs.name, version, ancestors, self._now)

    def _date(self, at: int) -> str:
        try:
            return f"{datetime(1970, 1, 1, tzinfo=UTC) + timedelta(minutes=self._zone, milliseconds=at):%Y-%m-%d %H:%M}"
        except OverflowError:
            return "?"


def summary(unreadable: int, steps: Iterable[Outcome | None]) -> Imported:
    things = tuple(step for step in steps if step)
    came = Counter(each.kind for each in things if each.result in ("added", "caught-up", "joined", "both"))
    results = Counter(each.result for each in things)
    return Imported(
        games=came[GAME],
        decks=came[DECK],
        keepsakes=came.total() - came[GAME] - came[DECK],
        known=results["known"],
        differing=results["deleted"] + results["no-room"],
        unreadable=unreadable + results["unreadable"],
        things=things,
    )
