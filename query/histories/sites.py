"""How each site writes a hand: its first line, and a table of the shapes of its other lines."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

CURRENCIES = {"$": "USD", "€": "EUR", "â‚¬": "EUR", "£": "GBP", "¥": "CNY", "₹": "INR"}
_SIGN = "|".join(map(re.escape, CURRENCIES))
_NUMBER = r"(?:[0-9]{1,3}(?:,[0-9]{3}){1,4}|[0-9]{1,15})(?:\.[0-9]{1,2})?"
_MONEY = rf"(?:{_SIGN})?{_NUMBER}"
_CARD = "(?i:[2-9TJQKA][shdc])"

# What a shape may hold in angle brackets. A line that opens with a seated player's name has @ in its place.
_FIELDS = {
    "<amount>": rf"(?:{_SIGN})?(?P<amount>{_NUMBER})",
    "<money>": _MONEY,
    "<name>": "(?P<name>.+)",
    "<cards>": rf"\[(?P<cards>{_CARD}(?:(?: |\] \[){_CARD})*)\]",
    "<run>": "(?:(?P<run>FIRST|SECOND|THIRD) )?",
    "<all-in>": rf"(?P<all_in> and is all-in| and has reached the (?:{_MONEY} )?cap)?",
    "<fees>": rf"(?P<fees>(?: \| [A-Za-z ]+ {_MONEY})*)",
}

# Each is named for the method of `Dealer` that acts on it.
_POKERSTARS_SHAPES = {
    "seat": r"Seat \d+: <name> \(<amount> in chips(?:, [^()]*)?\).*",
    "deal": r"Dealt to <name> <cards>",
    "fold": r"@: (?:Bet & Muck )?folds(?: .*)?",
    "check": r"@: checks",
    "bet": r"@: (?:bets|calls|Bet & Muck) <amount><all-in>",
    "raise_to": r"@: raises <money> to <amount><all-in>",
    "small_blind": r"@: posts small blind <amount><all-in>",
    "big_blind": r"@: posts (?:big|button) blind <amount><all-in>",
    "both_blinds": r"@: posts small & big blinds <amount><all-in>",
    "dead_blind": r"@: posts (?:missed|dead) blind <amount><all-in>",
    "straddle": r"@: (?:posts )?straddle <amount><all-in>",
    "ante": r"@: posts (?:the )?ante <amount><all-in>",
    "start": r"\*\*\* HOLE CARDS \*\*\*",
    "street": r"\*\*\* <run>(?:FLOP|TURN|RIVER) \*\*\* <cards>",
    "give_back": r"Uncalled bet \(<amount>\) returned to <name>",
    "collect": r"@ collected <amount> from (?:main |side )?pot(?:-\d+)?",
    "show": r"@: shows <cards>.*",
    "cash_out": r"@ cashed out the hand for <amount><fees>",
    "cancel": r"Hand cancelled",
    "total": r"Total pot <amount>(?: (?:Main|Side) pot(?:-\d+)? <money>\.)* ?<fees>",
    "board": r"<run>Board <cards>",
    "reveal": r"Seat \d+: <name> (?:showed|mucked) <cards>.*",
}
_GGPOKER_SHAPES = _POKERSTARS_SHAPES | {
    "cash_drop": r"Cash Drop to Pot : total <amount>",
    "choose_cash_out": r"@: Chooses to EV Cashout",
    "receive_cash_out": r"@: Receives Cashout \(<amount>\)",
    "pay_risk": r"@: Pays Cashout Risk \(<amount>\)",
}

SUMMARY = "*** SUMMARY ***"
CASHED_OUT = re.compile(rf", (?:EV Cashout|Cashout Risk) \({_FIELDS['<amount>']}\)$")
TABLE = re.compile(r"Table '.*' .*(?:-max|button)")
TIME = re.compile(r" - (\d{4})/(\d\d?)/(\d\d?) (\d\d?):(\d\d):(\d\d)")
STAKES = re.compile(rf"[( ](?P<sign>{_SIGN})?(?P<small>{_NUMBER})/(?:{_SIGN})?(?P<big>{_NUMBER})(?=[ ()/])")
GAME = re.compile(
    r"(?P<variant>(?:6\+|Swap|Split|Showtime) )?"
    r"(?:(?P<holdem>Hold'em)|Omaha|[PN]LO(?:-?[456])?)(?P<low> Hi/Lo)?(?:(?P<fixed> Limit)| (?:No|Pot) Limit|(?= \())"
)
_OTHER_NAMES = re.compile(
    r"(?i)PPPoker|PokerBros|Poker ?Master|CoinPoker|Winamax|888poker|Pacific Poker|Party ?Poker|Full ?Tilt|Ignition"
    r"|Bovada|Bodog|iPoker|Unibet|Betfair|BetOnline|WPT Global|Americas Cardroom"
)
# These do not say who wrote them.
_OTHER_OPENINGS = {
    "partypoker": re.compile(r"\*{5} Hand History [Ff]or Game"),
    "the Winning Poker Network": re.compile(r"(?m)^(?:Game )?Hand #[0-9]+ - "),
    "iPoker": re.compile("<session sessioncode="),
}


class Line(NamedTuple):
    """A line as it was read. Amounts are in hundredths."""

    shape: str
    name: str
    amount: int
    cards: tuple[str, ...]
    run: str
    all_in: bool
    fees: int


class Site:
    def __init__(self, name: str, opening: str, shapes: Mapping[str, str]) -> None:
        self.name = name
        self.opening = re.compile(opening)
        """The start of a hand's first line, with its number."""
        self.seat = _compiled(shapes["seat"])
        self._shapes = [(kind, _compiled(shape)) for kind, shape in shapes.items() if kind != "seat"]
        # Most lines come again and again, once the player's name is taken off.
        self.read_line = lru_cache(maxsize=32_768)(self._read_line)
        self._shapes_from = cache(self._shapes_starting)

    def _shapes_starting(self, start: str) -> list[tuple[str, re.Pattern[str]]]:
        """Those that a line with this first character could have, which spares most of the matching."""
        return [each for each in self._shapes if each[1].pattern.lstrip("\\")[0] in (start, "(")]

    def _read_line(self, text: str) -> Line | None:
        for shape, pattern in self._shapes_from(text[0]):
            if match := pattern.fullmatch(text):
                field = match.groupdict().get
                return Line(
                    shape,
                    field("name") or "",
                    hundredths(amount) if (amount := field("amount")) else 0,
                    tuple(map(str.capitalize, cards.replace("] [", " ").split())) if (cards := field("cards")) else (),
                    field("run") or "FIRST",
                    bool(field("all_in")),
                    _summed(fees) if (fees := field("fees")) else 0,
                )
        return None


def _compiled(shape: str) -> re.Pattern[str]:
    return re.compile(re.sub("<[a-z-]+>", lambda field: _FIELDS[field[0]], shape))


SITES = (
    Site("PokerStars", r"PokerStars (?:Zoom |Home Game )?(?:Hand|Game) #([0-9]{1,30}):", _POKERSTARS_SHAPES),
    # In the middle of a line, only the letters tell this from "PPPoker Hand #1".
    Site("GGPoker", r"(?m)Poker Hand #((?:(?<=^Poker Hand #)|(?=[A-Z]))[A-Z0-9]{1,30}):", _GGPOKER_SHAPES),
)


def other_site_in(text: str) -> str | None:
    if named := _OTHER_NAMES.search(text):
        return named[0]
    return next((name for name, opening in _OTHER_OPENINGS.items() if opening.search(text)), None)


@lru_cache(maxsize=32_768)
def hundredths(number: str) -> int:
    whole, _, cents = number.replace(",", "").partition(".")
    return int(whole + cents.ljust(2, "0"))


@lru_cache(maxsize=4096)
def _summed(fees: str) -> int:
    return sum(map(hundredths, re.findall(_NUMBER, fees)))
