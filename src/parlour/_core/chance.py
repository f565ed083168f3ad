"""Shuffles that are the same on every machine and Python, and that seen cards do not betray.

Stored games replay through this module, so what it draws for a seed must never change.
"""

import secrets
import struct
from collections.abc import Iterable, Iterator
from hashlib import blake2b, shake_256
from typing import TypeVar

from parlour._core.errors import brief

T = TypeVar("T")


def checked_seed(seed: object) -> int:
    """The seed itself, or 128 random bits for `None`."""
    if seed is None:
        return secrets.randbits(128)
    if isinstance(seed, bool) or not isinstance(seed, int) or seed < 0:
        raise ValueError(f"The seed must be a whole number from 0 up, not {brief(seed)}.")
    return seed


def key_of(seed: int) -> str:
    """A seed of any size as 64 hex digits, which every JSON reader keeps exact."""
    return blake2b(f"{seed:x}".encode(), digest_size=32, person=b"parlour").hexdigest()


def checked_key(key: object) -> str:
    """A key that a position carries."""
    if not isinstance(key, str) or len(key) != 64 or key.strip("0123456789abcdef"):
        raise ValueError("The position's 'key' must be the 64 hex digits that position() gave.")
    return key


def shuffled(items: Iterable[T], key: str, purpose: str) -> list[T]:
    """The items in an order fixed by the key and the purpose, such as "deal 3"."""
    order = list(items)
    draws = _draws(key, purpose, len(order))
    for last in range(len(order) - 1, 0, -1):
        # With 64 bits a draw, the remainder's bias is too small to ever show.
        other = next(draws) % (last + 1)
        order[last], order[other] = order[other], order[last]
    return order


def _draws(key: str, purpose: str, count: int) -> Iterator[int]:
    stream = shake_256(f"{key}/{purpose}".encode()).digest(8 * count)
    return iter(struct.unpack(f">{count}Q", stream))
