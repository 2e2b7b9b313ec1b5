"""What all the kernels share: how they are compiled, sets of values as bits, and dice."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar, cast

import numpy as np
from numba import config, njit, types
from numba.extending import intrinsic

Function = TypeVar("Function", bound=Callable[..., Any])
Table = Any
"""A record of `table.TABLE`. Kernels pass it as one pointer, and so never allocate or count references."""

_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cpython_wrapper": True, "no_cfunc_wrapper": True}


def kernel(function: Function) -> Function:
    """Compiled, and callable only from other kernels."""
    return cast(Function, njit(**_OPTIONS)(function))


def inlined(function: Function) -> Function:
    return cast(Function, njit(forceinline=True, **_OPTIONS)(function))


def merged(function: Function) -> Function:
    """Inlined by Numba, before LLVM sees it."""
    return cast(Function, njit(inline="always", **_OPTIONS)(function))


@contextmanager
def short_loops() -> Iterator[None]:
    """Compile without vectorizing. A hand's loops are too short to gain by it, and it lengthens the first run."""
    settings: Any = config
    before, settings.LOOP_VECTORIZE = settings.LOOP_VECTORIZE, 0
    try:
        yield
    finally:
        settings.LOOP_VECTORIZE = before


def _instruction(build: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    def typed(context: object, bits: object) -> tuple[Any, Any]:
        return types.int64(types.int64), lambda context, builder, signature, given: build(builder, given[0])

    return cast(Callable[[int], int], cast(Any, intrinsic)(typed))


ones = _instruction(lambda builder, bits: builder.ctpop(bits))
lowest = _instruction(lambda builder, bits: builder.cttz(bits, builder.icmp_signed("==", bits, bits).type(1)))
highest = _instruction(
    lambda builder, bits: builder.xor(builder.ctlz(bits, builder.icmp_signed("==", bits, bits).type(1)), bits.type(63))
)
index = _instruction(lambda builder, bits: builder.and_(bits, bits.type(2**31 - 1)))
"""Tells the compiler that an index is not negative, which saves a test at each look-up."""

_STEP, _FIRST, _SECOND = np.uint64(0x9E3779B97F4A7C15), np.uint64(0xBF58476D1CE4E5B9), np.uint64(0x94D049BB133111EB)
_NTH = np.array([[([at for at in range(8) if byte >> at & 1] + [0] * 8)[n] for n in range(8)] for byte in range(256)])
_NTH = _NTH.astype(np.uint8).ravel()


@inlined
def _noise(table: Table) -> Any:  # noqa: ANN401
    """SplitMix64."""
    table.dice += _STEP
    bits = (table.dice ^ table.dice >> np.uint64(30)) * _FIRST
    bits = (bits ^ bits >> np.uint64(27)) * _SECOND
    return bits ^ bits >> np.uint64(31)


@inlined
def seed_dice(table: Table, number: int) -> None:
    """Each game has dice of its own, so it is the same on whichever core it is played."""
    table.dice = table.seed + np.uint64(number) * _STEP
    table.dice = _noise(table)


@inlined
def roll(table: Table, sides: int) -> int:
    return index(np.int64(_noise(table) >> np.uint64(32)) * sides >> 32)  # type: ignore[arg-type]


@inlined
def fraction(table: Table) -> float:
    return np.int64(_noise(table) >> np.uint64(11)) * 2.0**-53


@inlined
def any_of(table: Table, bits: int) -> int:
    """A random one of these values, all below 24. It has no branch to mispredict."""
    nth = roll(table, ones(bits))
    skip = 8 * (nth >= ones(bits & 0xFF)) + 8 * (nth >= ones(bits & 0xFFFF))
    return index(skip + _NTH[index((bits >> skip & 0xFF) * 8 + nth - ones(bits & (1 << skip) - 1))])
