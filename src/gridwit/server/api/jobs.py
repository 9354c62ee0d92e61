"""The API's slow work, which runs in a worker."""

import gridwit


def solve(text: str, genre: str | None, limit_s: float) -> dict[str, object]:
    return gridwit.solve(gridwit.read(text, genre), time_limit=limit_s).to_json()
