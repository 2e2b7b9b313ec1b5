"""Writes that are whole or absent."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from swapfish.rooms.journal import StoreError


@contextmanager
def transaction(database: sqlite3.Connection) -> Iterator[None]:
    database.execute("BEGIN IMMEDIATE")
    with database:
        yield


@contextmanager
def writing(database: sqlite3.Connection, failure: str) -> Iterator[None]:
    try:
        with transaction(database):
            yield
    except sqlite3.Error as error:
        raise StoreError("not-saved", f"{failure}: {error}") from error


@contextmanager
def reading(what: str) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, ValueError) as error:
        raise StoreError("damaged", f"{what} could not be read: {error}") from error
