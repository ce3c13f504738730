"""A small cache with a bound on both the number and the size of what it holds."""

from typing import Generic, TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")


class Recent(Generic[Key, Value]):
    """Drops what was used longest ago. Not for use by two threads."""

    def __init__(self, max_count: int, max_size: int) -> None:
        self._max_count, self._max_size, self._size = max_count, max_size, 0
        self._held: dict[Key, tuple[Value, int]] = {}

    def get(self, key: Key) -> Value | None:
        if key not in self._held:
            return None
        self._held[key] = held = self._held.pop(key)
        return held[0]

    def put(self, key: Key, value: Value, size: int) -> None:
        """For a key that it does not hold."""
        if size > self._max_size:
            return
        self._held[key] = (value, size)
        self._size += size
        while len(self._held) > self._max_count or self._size > self._max_size:
            self._size -= self._held.pop(next(iter(self._held)))[1]
