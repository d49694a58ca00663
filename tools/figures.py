"""A table of measured figures, each of which may have a band to keep to."""

from math import inf


class Figures:
    def __init__(self, title: str) -> None:
        self._title = title
        self._rows: dict[str, dict[str, str]] = {}
        self.misses: list[str] = []

    def share(
        self, row: str, column: str, value: float, least: float = -inf, most: float = inf
    ) -> None:
        self._add(row, column, f"{value:.0%}", least <= value <= most)

    def count(
        self, row: str, column: str, value: float, least: float = -inf, most: float = inf
    ) -> None:
        self._add(row, column, f"{round(value, 1):g}", least <= value <= most)

    def _add(self, row: str, column: str, text: str, is_met: bool) -> None:
        self._rows.setdefault(row, {})[column] = text if is_met else f"{text} MISSED"
        if not is_met:
            self.misses.append(f"{row}, {column}: {text}")

    def __str__(self) -> str:
        columns = list(next(iter(self._rows.values())))
        rows = [[self._title, *columns], ["---"] * (len(columns) + 1)]
        rows += [[name, *cells.values()] for name, cells in self._rows.items()]
        return "\n".join("| " + " | ".join(row) + " |" for row in rows)
