"""The command line's glyph dictionary. docs/reference/storage.md has its format."""

import json
from base64 import b64decode, b64encode
from collections.abc import Sequence
from pathlib import Path

from gridwit.cli.saving import replace_whole
from gridwit.model.caching import cached_property
from gridwit.model.errors import RequestError
from gridwit.scan.results import SIDE, TaughtShape
from gridwit.store.folder import data_folder

FORMAT = 1
SIGNS = tuple("0123456789.")


class GlyphFile:
    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder

    @property
    def path(self) -> Path:
        return data_folder(self.folder) / "glyphs.json"

    @cached_property
    def lessons(self) -> list[TaughtShape]:
        return self._read()

    def _read(self) -> list[TaughtShape]:
        try:
            saved = json.loads(self.path.read_bytes())
            lessons = [
                TaughtShape(b64decode(each["shape"]), each["sign"]) for each in saved["glyphs"]
            ]
            if saved["format"] == FORMAT and all(map(is_whole, lessons)):
                return lessons
        except FileNotFoundError:
            return []
        except (ValueError, TypeError, KeyError):
            pass
        raise RequestError(f"{self.path} is damaged, or from a later Gridwit; move it away.")

    def add(self, lesson: TaughtShape) -> None:
        """It is read afresh, as another scan may have been taught meanwhile."""
        self.save([*(each for each in self._read() if each.shape != lesson.shape), lesson])

    def save(self, lessons: Sequence[TaughtShape]) -> None:
        glyphs = [{"sign": each.sign, "shape": b64encode(each.shape).decode()} for each in lessons]
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        replace_whole(self.path, json.dumps({"format": FORMAT, "glyphs": glyphs}).encode())
        self.lessons = list(lessons)


def is_whole(lesson: TaughtShape) -> bool:
    return len(lesson.shape) == SIDE * SIDE and lesson.sign in SIGNS
