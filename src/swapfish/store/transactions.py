"""Writes that are whole or absent."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from swapfish.core.bounds import broken
from swapfish.core.errors import Problem
from swapfish.core.reasons import Reason
from swapfish.rooms.journal import StoreError
from swapfish.store.shared import alone


@contextmanager
def transaction(database: sqlite3.Connection) -> Iterator[None]:
    with alone(database):
        database.execute("BEGIN IMMEDIATE")
        with database:
            yield


@contextmanager
def writing(database: sqlite3.Connection, failure: Reason) -> Iterator[None]:
    try:
        with transaction(database):
            yield
    except UnicodeEncodeError as error:
        raise broken(error.object) from None
    except sqlite3.Error as error:
        raise StoreError(Reason.NOT_SAVED, failure=Problem.of(failure), fault=str(error)) from error


@contextmanager
def reading(what: Reason) -> Iterator[None]:
    try:
        yield
    except UnicodeEncodeError as error:
        raise broken(error.object) from None
    except (sqlite3.Error, ValueError) as error:
        raise StoreError(Reason.DAMAGED, what=Problem.of(what), fault=str(error)) from error
