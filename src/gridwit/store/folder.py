"""Where a user's data is kept."""

from pathlib import Path


def data_folder(chosen: Path | None = None) -> Path:
    from platformdirs import user_data_path

    return chosen or user_data_path("gridwit", appauthor=False)
