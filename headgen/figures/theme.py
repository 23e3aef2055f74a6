"""Colours for light and dark pages and for colour-blind readers.

Figures have no background, and write text in `INK`, which takes the page's colour. Hues are
mid-tones, most after Okabe and Ito. Colour never carries a meaning without a label or a shape.
"""

from colorsys import hls_to_rgb
from html import escape

from headgen.realizers import REALIZERS
from headgen.selectors import SELECTORS

BLUE = "#2b83c6"
SKY = "#56b4e9"
GREEN = "#009e73"
ORANGE = "#e69f00"
VERMILION = "#d55e00"
PINK = "#cc79a7"
VIOLET = "#8a72d6"
GREY = "#858c96"

INK = "currentColor"  # in SVG and HTML; in Plotly, leave the font's colour unset
FONT = "'Source Sans', 'Source Sans Pro', 'Headgen Devanagari', 'Helvetica Neue', Arial, sans-serif"

_GOLDEN_TURN = 0.382  # of the colour wheel, so that no hue comes round again


class _Colours(dict[str, str]):
    def __missing__(self, name: str) -> str:
        """Plug-ins take hues far apart, in turn. What is no installed method is grey."""
        added = [method for method in (*SELECTORS, *REALIZERS) if method not in self]
        if name not in added:
            return GREY
        channels = hls_to_rgb((0.6 + _GOLDEN_TURN * added.index(name)) % 1, 0.5, 0.6)
        return "#" + bytes(round(255 * channel) for channel in channels).hex()


METHOD_COLOURS = _Colours(
    {
        "lead": GREY,
        "ne": PINK,
        "lda": VIOLET,
        "tf": SKY,
        "tf-isf": ORANGE,
        "plm": BLUE,
        "salience": "#b5615c",
        "prefix": "#a08c6e",
        "trimmer": GREEN,
        "hmm": VERMILION,
        "hana": "#b455a8",
        "topics": "#b3a62c",
        "topiary": "#6f9e3a",
        "hybrid": "#2aa7b0",
        "writer": "#d6457f",
        "neural": "#6478e0",
    }
)


def tint(colour: str, opacity: float) -> str:
    """A see-through "#rrggbb", for CSS, SVG or Plotly. Text stays readable on up to 0.5."""
    red, green, blue = bytes.fromhex(colour[1:])
    return f"rgba({red},{green},{blue},{opacity:.2f})"


def plotly_text(text: str) -> str:
    """The user's text for a Plotly label, where tags, "$...$" and "%{...}" would be read."""
    return escape(text, quote=False).replace("$", "&#36;").replace("%", "&#37;")
