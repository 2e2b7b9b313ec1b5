"""The server with a fault put in, to prove that `lost` can count: it acknowledges moves before it saves them."""

import time

from swapfish.cli import main
from swapfish.rooms.journal import StoreError
from swapfish.store.batch import Batch

SAVING_SECONDS = 5

_save, _saved_at = Batch.save, 0.0


def save_seldom(batch: Batch) -> dict[str, StoreError]:
    global _saved_at
    facts = (entry["fact"] for each in batch._waiting.values() for entry in each.entries)
    if time.monotonic() < _saved_at + SAVING_SECONDS and all(fact.get("fact", {}).get("move") for fact in facts):
        return {}
    _saved_at = time.monotonic()
    return _save(batch)


if __name__ == "__main__":
    Batch.save = save_seldom  # type: ignore[method-assign, assignment]
    main()
