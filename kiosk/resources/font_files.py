"""The paths of the fonts, which the web pages use too."""

from pathlib import Path

import font_source_sans_pro
import fontpkg_lilita_one

from kiosk.resources.assets import SHARED

SIGN = str(fontpkg_lilita_one.ROOT / "files" / "LilitaOne-Regular.ttf")
"""The display font. It has Western European letters only."""
HEAVY = str(Path(font_source_sans_pro.font_directory, "SourceSansPro-Black.ttf"))
"""The fallback for letters that `SIGN` lacks."""
BOLD = str(Path(font_source_sans_pro.font_directory, "SourceSansPro-Bold.ttf"))
"""The text font. It has the same Latin, Greek and Cyrillic letters as `HEAVY`."""
STAR_FONT = str(SHARED.folder / "fonts" / "star.ttf")
"""The font of `STAR`, which is its only character."""
