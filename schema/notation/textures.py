"""Boards by texture, such as 'K72r'. The patterns are for both `re` and RE2."""

_RANK = "(10|[2-9TJQKA])"

# Only textures whose boards all differ by suit names alone, each with the cards that stand for it.
BOARDS = {
    rf"(?i)^ *{_RANK * 3} *r(?:ainbow)? *$": r"\1s\2h\3d",
    rf"(?i)^ *{_RANK * 4} *r(?:ainbow)? *$": r"\1s\2h\3d\4c",
    rf"(?i)^ *{_RANK * 3} *m(?:ono(?:tone)?)? *$": r"\1s\2s\3s",
}
# Quick to test, and found in each of them.
CUE = "[rRmM]"
RANKS_ALONE = rf"(?i)^ *{_RANK}{{3,5}} *(?:[a-z][a-z -]*)?$"
SUITS_MATTER = "Suits matter here, so the board '{}' needs its own. Write its cards, such as {}."
