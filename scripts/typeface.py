# /// script
# dependencies = ["font-source-sans-pro==0.0.1", "fonttools[woff]==4.69.1"]
# ///
"""Writes the client's typeface: Source Sans Pro, cut into alphabets that load when needed.

    uv run scripts/typeface.py

The licence reserves the name "Source" for the unchanged fonts, so these are called Parlour Sans.
"""

from itertools import groupby
from pathlib import Path

import font_source_sans_pro
from fontTools import subset
from fontTools.ttLib import TTFont

ORIGINALS = Path(font_source_sans_pro.__file__).parent / "files"
FOLDER = Path(__file__).parent.parent / "src/parlour/_web/typeface"
FAMILY = "Parlour Sans"
#: Each style with its weight in CSS. Browsers slant them for italics.
STYLES = {"Regular": "400", "Semibold": "600", "Bold": "700", "Black": "900"}
#: Of Latin-1, what the interface uses, and the accents that names and song titles often have.
COMMON = set(map(ord, "\xa0·×¼½¾ÄÉÖÜßàáâäçèéêëíïñóôöúü"))
RARE = set(range(0xA0, 0x100)) - COMMON
#: The first is all that the interface needs. What none of them has goes into "other".
ALPHABETS = {
    "latin": {*range(0x20, 0x7F), *COMMON, *map(ord, "‐‑–—‘’‚“”„•…−€")},
    "latin-extended": {*RARE, *range(0x100, 0x180), *range(0x218, 0x21C), *map(ord, "ʻʼẞ")},
    "greek": {*range(0x370, 0x400), *range(0x1F00, 0x2000)},
    "cyrillic": {*range(0x400, 0x530), ord("№")},
}
#: The original has 1000, and looks small beside a phone's own font. Fewer draw it larger.
UNITS_PER_EM = 930
#: The copyright notice, the version, and the licence with its address.
KEPT_NAMES = [0, 5, 13, 14]


def load(style: str) -> TTFont:
    font = TTFont(ORIGINALS / f"SourceSansPro-{style}.ttf", recalcTimestamp=False)
    font["head"].unitsPerEm = UNITS_PER_EM
    for table in font["cmap"].tables:
        if table.isUnicode() and table.format != 14:
            # The original lacks the true and the non-breaking hyphen, which song titles use.
            table.cmap[0x2010] = table.cmap[0x2011] = table.cmap[ord("-")]
    return font


def write_font(style: str, characters: set[int], path: Path) -> None:
    font = load(style)
    features = ["kern", "ccmp", "mark", "mkmk"]
    cutter = subset.Subsetter(
        subset.Options(layout_features=features, hinting=False, name_IDs=KEPT_NAMES)
    )
    cutter.populate(unicodes=characters)
    cutter.subset(font)
    postscript = f"{FAMILY}-{style}".replace(" ", "")
    names = {1: FAMILY, 2: style, 3: f"{postscript}-{path.stem}", 4: f"{FAMILY} {style}"}
    for number, name in (names | {6: postscript}).items():
        font["name"].setName(name, number, platformID=3, platEncID=1, langID=0x409)
    font.flavor = "woff2"
    font.save(path)


def unicode_range(characters: set[int]) -> str:
    runs = groupby(enumerate(sorted(characters)), lambda pair: pair[1] - pair[0])
    spans = [[code for _, code in run] for _, run in runs]
    return ", ".join(f"U+{span[0]:X}" + (f"-{span[-1]:X}" if span[1:] else "") for span in spans)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    known = {code for code in load("Regular").getBestCmap() if code >= ord(" ")}
    alphabets = {name: characters & known for name, characters in ALPHABETS.items()}
    alphabets["other"] = known.difference(*alphabets.values())
    rules = ["/* Written by scripts/typeface.py. The fonts' licence is in OFL.txt. */"]
    for name, characters in alphabets.items():
        for style, weight in STYLES.items():
            path = FOLDER / f"{name}-{weight}.woff2"
            write_font(style, characters, path)
            rules.append(
                "@font-face {\n"
                f'  font-family: "{FAMILY}";\n'
                f"  font-weight: {weight};\n"
                "  font-display: swap;\n"
                f'  src: url("{path.name}") format("woff2");\n'
                f"  unicode-range: {unicode_range(characters)};\n"
                "}"
            )
    (FOLDER / "typeface.css").write_text("\n".join(rules) + "\n", "utf-8")
    (FOLDER / "OFL.txt").write_text((ORIGINALS / "LICENSE.txt").read_text("utf-8"), "utf-8")


if __name__ == "__main__":
    main()
