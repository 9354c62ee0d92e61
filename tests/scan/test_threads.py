"""Programs may scan on several threads, though PDFium and Python's warnings are not made for it."""

import gc
import subprocess
import sys
import warnings
from concurrent.futures import ThreadPoolExecutor

import pypdfium2.raw
import pytest

import gridwit
from gridwit.drawing.order import PrintOrder, PuzzleToPrint, item_of
from gridwit.drawing.render import printed
from gridwit.scan import pdfs
from gridwit.scan.pictures import Picture
from helpers.pictures import PUZZLES, picture_of

ON_FOUR_THREADS = """
import sys
from concurrent.futures import ThreadPoolExecutor
import gridwit
from gridwit.scan.pdfs import Pdf

data = sys.stdin.buffer.read()
with ThreadPoolExecutor(4) as pool:
    list(pool.map(lambda _: len(list(Pdf(data).pages(range(1, 3)))), range(60)))
    print(*pool.map(lambda _: next(gridwit.read_all(data)).puzzle.text, range(4)))
"""


@pytest.fixture(scope="module")
def booklet():
    return printed([item_of(5, PuzzleToPrint(PUZZLES[0], "", None))], PrintOrder()).data


def test_four_threads_read_a_pdf_at_once(booklet):
    call = [sys.executable, "-c", ON_FOUR_THREADS]
    output = subprocess.check_output(call, input=booklet, timeout=300)
    assert output.decode().split() == [PUZZLES[0].text] * 4


@pytest.mark.parametrize("ending", ["finished", "abandoned", "failed"])
def test_pdfium_is_called_only_under_the_lock_even_to_free_things(booklet, monkeypatch, ending):
    calls = set()

    def watched(name, function):
        def call(*arguments):
            calls.add((name, pdfs.PDFIUM_LOCK.locked()))
            return function(*arguments)

        return call

    for name, function in list(vars(pypdfium2.raw).items()):
        if name.startswith("FPDF") and hasattr(function, "argtypes"):
            monkeypatch.setattr(pypdfium2.raw, name, watched(name, function))
    if ending == "finished":
        list(gridwit.read_all(booklet))
    elif ending == "abandoned":
        next(pdfs.Pdf(booklet).pages(range(1, 3)))
    else:
        monkeypatch.setattr(pdfs, "PageImage", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            list(gridwit.read_all(booklet))
    gc.collect()
    assert {("FPDF_ClosePage", True), ("FPDF_CloseDocument", True)} <= calls
    assert [name for name, is_locked in calls if not is_locked] == []


def test_threads_that_open_pictures_leave_the_programs_warnings_on():
    data, before = picture_of(PUZZLES[0]), list(warnings.filters)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: next(Picture(data).pages(range(1, 2))).number, range(100)))
    assert warnings.filters == before
