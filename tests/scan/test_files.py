"""The files that cameras write, and how they are told from text."""

import struct
from pathlib import Path

import pytest

from gridwit.scan.kinds import is_picture
from gridwit.scan.pictures import Picture
from gridwit.scan.scanning import scan
from helpers.pictures import PUZZLES, board_of, saved

HEIC = Path(__file__).with_name("sudoku.heic")
"""A `board_of`, stored on its side as phones do. It is a file because pi-heif cannot encode."""
IN_HEIC = "4.2359......276.......81295527814.36364...78189.76354224619.......532......6478.9"


def test_a_heic_photo_is_read():
    (found,) = scan(HEIC.read_bytes())
    assert (found.puzzle.text, found.doubts) == (IN_HEIC, ())


def test_a_photo_from_a_64_megapixel_camera_is_read():
    photo = board_of(PUZZLES[0], 60).convert("L").crop((-110, 0, 770, 660)).resize((9248, 6936))
    assert [found.puzzle for found in scan(saved(photo, "JPEG"))] == PUZZLES[:1]


def test_an_odd_exif_tag_does_not_hide_the_orientation():
    resolution_in_words = struct.pack("<HHI4s", 282, 2, 3, b"72")
    on_its_side = struct.pack("<HHII", 274, 3, 1, 6)
    exif = b"Exif\0\0II*\0\x08\0\0\0\x02\0" + on_its_side + resolution_in_words + bytes(4)
    board = board_of(PUZZLES[1])
    (page,) = Picture(saved(board, "JPEG", exif=exif, dpi=(72, 72))).pages(range(1, 2))
    assert page.colours.shape[:2] == board.size


def test_exif_that_cannot_be_read_at_all_is_ignored():
    photo = saved(board_of(PUZZLES[1]), "JPEG", exif=b"Exif\0\0nonsense here", dpi=(72, 72))
    assert [found.puzzle for found in scan(photo)] == [PUZZLES[1]]


@pytest.mark.parametrize("text", ["", "BMW's puzzle\n", "MZ 1\n", "I I I\n", "RIFF", "On %PDF\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_text_is_no_picture(text, encoding):
    assert not is_picture(text.encode(encoding))
