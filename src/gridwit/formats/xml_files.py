"""Hands an XML document to the reader that its root element names."""

from collections import deque
from collections.abc import Iterator

from gridwit.formats import ksudoku, nonogram_files, opensudoku
from gridwit.formats.lines import Line, Lines
from gridwit.formats.reading import Entry, refusal
from gridwit.formats.xml_tags import Tags
from gridwit.model.errors import PuzzleError, quoted

READERS = {
    "opensudoku": opensudoku.entries,
    "opensudoku2": opensudoku.entries,
    "ksudoku": ksudoku.entries,
    "puzzleset": nonogram_files.webpbn_entries,
    "pbn": nonogram_files.webpbn_entries,  # The name in its DOCTYPE.
}


def entries(first: Line, lines: Lines) -> Iterator[Entry]:
    document = Tags(first, lines)
    try:
        tags = iter(document)
        root = next(tags).name
        if root not in READERS:
            raise PuzzleError(
                f"This XML holds {quoted(root)}; Gridwit reads only OpenSudoku's, KSudoku's "
                "and webpbn's."
            )
        yield from READERS[root](tags)
    except PuzzleError as error:
        yield refusal(str(error), document.line)
        deque(lines, maxlen=0)  # The rest of broken XML would only be misread as text.
