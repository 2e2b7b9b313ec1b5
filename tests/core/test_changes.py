from dataclasses import dataclass
from functools import cached_property

import pytest

from swapfish.core.changes import changed


@dataclass(frozen=True)
class Pair:
    first: int
    second: int

    @cached_property
    def total(self):
        return self.first + self.second


def test_a_changed_copy_forgets_what_was_worked_out_and_refuses_an_unknown_field():
    old = Pair(1, 2)
    assert (old.total, changed(old, first=5).total, changed(old, first=5), old) == (3, 7, Pair(5, 2), Pair(1, 2))
    with pytest.raises(TypeError, match="third"):
        changed(old, third=3)
