"""Cuts the player's small copy of Nunito. Needs Debian's python3-fonttools and python3-brotli."""

from pathlib import Path
from string import ascii_letters, digits

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.varLib import instancer

ROOT = Path(__file__).parent.parent
# The ranges in _fonts.scss name the same characters.
CUTS = {
    "latin": ascii_letters + digits + " !%'()+,-./:;=?ÂÇÖÜâçîöûüı·×÷–’“”•…−",
    "latin-ext": "ĞğİŞş",
}

for name, characters in CUTS.items():
    source = ROOT / f"node_modules/@fontsource-variable/nunito/files/nunito-{name}-wght-normal.woff2"
    font = TTFont(source, recalcTimestamp=False)
    cutter = subset.Subsetter(subset.Options(layout_features=["kern"]))
    cutter.populate(text=characters)
    cutter.subset(font)
    instancer.instantiateVariableFont(font, {"wght": (700, 900)}).save(
        ROOT / f"libs/ui/src/styles/fonts/nunito-bold-{name}.woff2"
    )
