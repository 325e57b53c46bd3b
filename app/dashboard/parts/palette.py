"""The dashboard's colours."""

NIGHT = "#0d1514"
PANEL = "#172321"
LINE = "#2a3b38"
INK = "#e9efec"
MUTED = "#93a6a1"
FAINT = "#748984"
GOLD = "#f2c14e"
TEAL = "#3fb8a0"
BLUE = "#5b9bd5"
CORAL = "#ee7f5f"

# Both scales are darkest where there is least to see, and avoid red against green.
RISING = ("#15263a", "#1b4f63", "#1f7a77", "#4aa877", "#a9c765", "#f8de6e")
DIVERGING = ("#f59a6b", "#a5553c", "#26302f", "#22867c", "#7fe3c8")

# A four-colour deck, on white cards.
SUITS = {"s": ("♠", "#1b2322"), "h": ("♥", "#cf2f3a"), "d": ("♦", "#1f6fd0"), "c": ("♣", "#1d8a4a")}

THEME = {
    "base": "dark",
    "primaryColor": GOLD,
    "backgroundColor": NIGHT,
    "secondaryBackgroundColor": PANEL,
    "textColor": INK,
    "borderColor": LINE,
    "font": "sans-serif",
    "baseFontSize": 15,
    "headingFontSizes": ["1.9rem", "1.45rem", "1.15rem"],
    "metricValueFontSize": "1.9rem",
    "metricValueFontWeight": 600,
}

_IN_CSS = {
    "night": NIGHT,
    "panel": PANEL,
    "line": LINE,
    "ink": INK,
    "muted": MUTED,
    "faint": FAINT,
    "gold": GOLD,
    "teal": TEAL,
}
CSS_VARIABLES = ":root {" + "".join(f"--{name}: {colour};" for name, colour in _IN_CSS.items()) + "}"
