"""Cuts the fixed weights that print needs from the pages' variable font: `print_fonts.py`."""

from pathlib import Path

from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont

from gridwit.drawing.typeface import Weight
from gridwit.web import STATIC

POSTSCRIPT_NAME = 6


def cut(weight: Weight, path: Path) -> None:
    variable = TTFont(STATIC / "font" / "outfit.woff2", recalcTimestamp=False)
    font = instantiateVariableFont(variable, {"wght": weight.value}, updateFontNames=True)
    font.flavor = None
    font["name"].setName(path.stem, POSTSCRIPT_NAME, 3, 1, 0x409)
    # ReportLab neither kerns nor joins letters, and all three formats must measure alike.
    for table in ("GPOS", "GSUB", "GDEF"):
        del font[table]
    font.save(path)


if __name__ == "__main__":
    for weight in Weight:
        cut(weight, weight.file)
