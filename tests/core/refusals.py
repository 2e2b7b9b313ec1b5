"""Shorthand for the two ways in which the library says no."""

from contextlib import contextmanager

import pytest

from swapfish import BadInput, Refused


@contextmanager
def refused(code, match=None):
    with pytest.raises(Refused, match=match) as caught:
        yield caught
    assert caught.value.code == code


@contextmanager
def bad_input(code, match=None):
    with pytest.raises(BadInput, match=match) as caught:
        yield caught
    assert caught.value.code == code
