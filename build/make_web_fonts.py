# /// script
# dependencies = ["brotli", "fonttools"]
# ///
"""``uv run build/make_web_fonts.py`` cuts Inter down to the Latin letters, for the phone's page."""

from pathlib import Path

from fontTools import subset

ASSETS = Path(__file__).parent.parent / "assets"
LETTERS = "20-7e,a0-17f,2013,2018,2019,201c,201d,2026,2192,2212"

for weight in ("Medium", "Bold"):
    source = ASSETS / "fonts" / f"Inter-{weight}.otf"
    output = ASSETS / "family" / f"inter-{weight.lower()}.woff2"
    options = [f"--unicodes={LETTERS}", "--layout-features=kern", "--no-hinting", "--flavor=woff2"]
    subset.main([str(source), *options, "--desubroutinize", f"--output-file={output}"])
