"""Ids that look like the planted ones, but do not depend on how many were planted."""

from collections.abc import Container


def free_id(prefix: str, seed: int, taken: Container[str]) -> str:
    while (id := f"{prefix}_{seed & 0xFFFFFF:06x}") in taken:
        seed += 7919
    return id
