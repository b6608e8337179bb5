"""Generate unique names."""


class NameGenerator:
    """Generates names that are not in `used_names`, and adds each one to that set."""

    def __init__(self, used_names: set[str]) -> None:
        self._used_names = used_names
        self._last_indices: dict[str, int] = {}  # the last suffix of each base name, so that no suffix is tried twice

    def generate_name(self, base_name: str, start_index: int | None = None) -> str:
        """Return `base_name` if it is unused, and otherwise an unused name such as `base_name_1`.

        If `start_index` is set, the result always has a numeric suffix of at least `start_index`.
        """
        name = base_name if start_index is None else f"{base_name}_{start_index}"
        if name in self._used_names:
            index = max(start_index or 0, self._last_indices.get(base_name, 0))
            while name in self._used_names:
                index += 1
                name = f"{base_name}_{index}"
            self._last_indices[base_name] = index
        self._used_names.add(name)
        return name
