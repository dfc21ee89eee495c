"""The statistics: 95% intervals, and tests of paired games."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import erfc, exp, fsum, lgamma, log, sqrt

Z = 1.959964


@dataclass(frozen=True)
class Share:
    """So many of so many, with Wilson's interval."""

    name: str
    count: int
    of: int
    share: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.share:.1%} ({self.low:.1%} to {self.high:.1%})"


def share(name: str, count: int, of: int) -> Share:
    if not of:
        return Share(name, 0, 0, 0, 0, 1)
    centre = (count + Z * Z / 2) / (of + Z * Z)
    reach = Z * sqrt(count * (of - count) / of + Z * Z / 4) / (of + Z * Z)
    low, high = 0 if count == 0 else centre - reach, 1 if count == of else centre + reach
    return Share(name, count, of, round(count / of, 6), round(low, 6), round(high, 6))


def mean_and_reach(values: Sequence[float]) -> tuple[float, float]:
    """The mean, and how far its interval reaches each way. One value gives no reach."""
    count = len(values)
    mean = fsum(values) / count
    if count == 1:
        return mean, 0
    return mean, _student(count - 1) * sqrt(fsum((value - mean) ** 2 for value in values) / (count - 1) / count)


def _student(freedom: int) -> float:
    """The 97.5% point of Student's t, by its expansion in 1/freedom where that is good to three figures."""
    if freedom <= 4:
        return (12.706, 4.303, 3.182, 2.776)[freedom - 1]
    return Z + 2.3723 / freedom + 2.8225 / freedom**2 + 2.5558 / freedom**3


def sign_test(up: int, down: int) -> float:
    """The chance of so uneven a split, either way, if each pair were a coin toss. Exact up to 10,000 pairs."""
    pairs = up + down
    if pairs > 10_000:
        return erfc(abs(up - down) / sqrt(2 * pairs))
    ways = (lgamma(pairs + 1) - lgamma(k + 1) - lgamma(pairs - k + 1) for k in range(min(up, down) + 1))
    return min(1, 2 * fsum(exp(way - pairs * log(2)) for way in ways))


def beyond_noise(chances: Sequence[float]) -> list[bool]:
    """Holm's rule: with no real difference, the chance that any of the tests passes is under 5%."""
    passed = [False] * len(chances)
    for rank, index in enumerate(sorted(range(len(chances)), key=chances.__getitem__)):
        if chances[index] >= 0.05 / (len(chances) - rank):
            break
        passed[index] = True
    return passed
