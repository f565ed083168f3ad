import re
from pathlib import Path

import parlour
from parlour._core.words import catalogue


def test_every_refusal_has_its_words():
    source = "".join(
        path.read_text("utf-8") for path in Path(parlour.__file__).parent.rglob("*.py")
    )
    codes = set(re.findall(r'\brefused\(\s*\d+,\s*"(\w+)"', source))
    worded = {key.removesuffix("_other") for key in [*catalogue("tables"), *catalogue("common")]}
    assert "stale" in codes
    assert {f"refusal.{code}" for code in codes} <= worded
