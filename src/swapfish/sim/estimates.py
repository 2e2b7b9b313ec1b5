"""A mean and how far to trust it."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import fsum, sqrt

Z95 = 1.96
FEWEST_TRUSTED = 30
"""Samples that the normal approximation needs."""


@dataclass(frozen=True, slots=True)
class Estimate:
    mean: float
    ci95: float
    """Half the width of the 95% confidence interval, by the normal approximation. One sample gives 0."""

    def __format__(self, spec: str) -> str:
        return f"{self.mean:{spec}} ± {self.ci95:{spec.removeprefix('+')}}"


def estimate(samples: Iterable[float]) -> Estimate:
    """From independent samples."""
    figures = [float(each) for each in samples]
    count = len(figures)
    mean = fsum(figures) / count
    variance = fsum((each - mean) ** 2 for each in figures) / max(1, count - 1)
    return Estimate(mean, Z95 * sqrt(variance / count))


def ratio(tops: Iterable[float], bottoms: Iterable[float]) -> Estimate:
    """The ratio of two means from paired samples, by the delta method."""
    pairs = [(float(top), float(bottom)) for top, bottom in zip(tops, bottoms, strict=True)]
    scale = fsum(bottom for _, bottom in pairs) / len(pairs)
    mean = fsum(top for top, _ in pairs) / len(pairs) / scale
    return Estimate(mean, estimate((top - mean * bottom) / scale for top, bottom in pairs).ci95)
