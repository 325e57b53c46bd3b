"""How a chance is written: 0.2, 12%, 1/221, 1 in 1,326 or 7-to-1. The patterns suit both `re` and RE2."""

from pokerdb.schema.notation.spelling import NUMBER

_FIGURE = rf"[1-9][0-9]{{0,2}}(?:,[0-9]{{3}})+(?:\.[0-9]*)?|{NUMBER}"

# The groups are a figure, a percent sign, the sign of a fraction, the sign of odds, and a second figure.
CHANCE = rf"({_FIGURE}) *(?:(%)|(?:(/|-?in-?)|(:|-?to-?)) *({_FIGURE})(?: +against)?)?"
MAX_LENGTH = 99
ADVICE = "Write one from 0 to 1, such as 0.2, 12%, 1/221 or 7-to-1."

# The longest run that a chance is followed over.
MOST_HANDS = 1_000_000_000
