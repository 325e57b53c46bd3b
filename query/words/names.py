"""What a question can be about, by the names of the event language and those that only players use."""

from dataclasses import dataclass, replace
from itertools import product

from pokerdb.query.events.reading.vocabulary import RANK_WORDS
from pokerdb.query.events.reading.vocabulary import VOCABULARY as EVENTS
from pokerdb.query.words.phrases import phrases
from pokerdb.schema.cards import RANK_NAMES, RANKS, SUITS
from pokerdb.schema.notation.aliases import ALIASES

SUIT_NAMES = ("spades", "hearts", "diamonds", "clubs")
SUITED, PAIRS, UNPAIRED = "XXs", "22+", "XXs,XXo"
FLUSH_OUTS, OPEN_OUTS, GUTSHOT_OUTS, OVERCARD_OUTS = 9, 8, 4, 6


@dataclass(frozen=True)
class Name:
    """All that a name may stand for: 'aces' is a hand, an outcome and a kind of card. Its claim decides."""

    hand: str = ""
    """Hole cards, as a range."""
    outcome: str = ""
    """The best five cards."""
    holdings: tuple[str, ...] = ()
    """Made hands and draws as `hit` defines them, all held at once."""
    outs: int | None = None
    kind: str = ""
    """Cards to count."""
    board: str = ""
    """What a board looks like, as an event about {0} on the street {1}."""
    relative: str = ""
    """What depends on the hero's cards: an overcard, a hole card paired, a bigger pair or a dominating hand."""
    runners: str = ""
    """The category that needs both the turn and the river."""
    between: tuple[str, ...] = ()
    """Part of a category, as `makes` words it: its worst hand, and the first hand above it."""


def _hands() -> dict[str, str]:
    hands: dict[str, str] = {}
    singles = {word: rank for word, rank in RANK_WORDS.items() if word[-1] != "s"} | {"t": "T"}
    for (one, first), (other, second) in product([*singles.items(), ("a", "A")], singles.items()):
        # 'A king' and 'a 7' are one card, and 'two king' may count kings.
        if one == "a" and other not in "kqjt":
            continue
        is_count = one in ("two", "three", "four") or (one in "234" and not other.isdigit())
        if RANKS.index(first) < RANKS.index(second):
            first, second = second, first
        else:
            is_count = False
        if not is_count:
            hands[f"{one} {other}"] = first + second
        if first != second:
            hands |= phrases(f"{first}{second}s", f"{one} {other} suited", f"suited {one} {other}")
            hands |= phrases(f"{first}{second}o", f"{one} {other} offsuit|off_suit|off|unsuited")
            for suit, name in zip(SUITS, SUIT_NAMES, strict=True):
                hands[f"{one} {other} of {name}"] = first + suit + second + suit
    for word, rank in RANK_WORDS.items():
        plural = word if word[-1] == "s" else word + "s" * (not word.isalpha() or not word[1:])
        if plural[-1] == "s":
            hands |= phrases(f"{rank * 2}xxds", f"double suited {plural}", f"{plural} double suited")
            hands |= phrases(rank * 2, f"pocket|pair_of|pocket_pair_of|wired {plural}", f"{plural} in hole")
            for colour, (one, other) in (("red", "hd"), ("black", "sc")):
                hands |= phrases(rank + one + rank + other, f"pocket| {colour} {plural}", f"{colour} pocket {plural}")
    for pattern, hand in {
        "pocket| rockets|bullets": "AA",
        "american_airlines": "AA",
        "pocket| cowboys": "KK",
        "pocket| ladies": "QQ",
        "pocket| hooks|fishhooks|fish_hooks": "JJ",
        "pocket| snowmen": "88",
        "pocket| ducks": "22",
        "big_slick": "AK",
        "big_slick_suited|suited_big_slick": "AKs",
        "big_slick offsuit|off_suit|off": "AKo",
        "10s": "TT",
        "any_pair|pp|pockets|paired_hole_cards": PAIRS,
        "any| two|2| suited cards|hole_cards|hand|hands|starting_hand|": SUITED,
        "two|2 cards of same|one suit": SUITED,
        "any| two|2| unpaired|non_paired cards|hole_cards|hand": UNPAIRED,
        "any| two|2| offsuit|unsuited cards|hole_cards|hand|hands|": "XXo",
        "two|2| connected cards|hole_cards": "AK-32",
        "suited one|1 gapper|gappers": "AQs-42s",
        "suited two|2 gapper|gappers": "AJs-52s",
        "two|2| broadway cards|hand|hands": "broadway",
        "random hand|cards|range|opponent|player": "random",
        "any two|2|hand|two_cards|2_cards": "random",
        "two|2 random cards": "random",
    }.items():
        hands |= phrases(hand, pattern)
    return EVENTS["RANGE"] | hands


def _draws() -> dict[str, Name]:
    flush = "flush_draw|flushdraw|flush_draws|fd|four_flush|4_flush|four_to_a_flush|4_to_a_flush"
    ends = "open_ended|open_end|openended|up_and_down|outside|two_way|double_ended"
    open_ended = f"{ends} straight_draw|straight|draw|", "oesd|open_ender|openender"
    gutshot = "gutshot|gut_shot|gutter|belly_buster straight_draw|straight|draw|", "inside straight_draw|straight|draw"
    both = ("flush_draw", "open_ended")
    names = {
        **phrases(Name(holdings=("flush_draw",), outs=FLUSH_OUTS), flush, "four|4 cards_to_a_flush|suited_cards"),
        **phrases(Name(holdings=("nut_flush_draw",), outs=FLUSH_OUTS), "nut_flush_draw|nfd"),
        **phrases(Name(holdings=("straight_draw",), outs=OPEN_OUTS), "straight draw|draws"),
        **phrases(Name(holdings=("open_ended",), outs=OPEN_OUTS), *open_ended),
        **phrases(Name(holdings=("gutshot",), outs=GUTSHOT_OUTS), *gutshot),
        **phrases(Name(outs=OPEN_OUTS), *(f"double {pattern}" for pattern in gutshot)),
        **phrases(Name(holdings=both, outs=15), f"{ends}| straight flush draw", "oesfd"),
        **phrases(Name(outs=1), "royal flush| draw"),
        **phrases(Name(holdings=("flush_draw", "gutshot"), outs=12), "gutshot|inside straight flush draw"),
        **phrases(Name(outs=-1), "# outs|out|outer|outers", "# outs twice"),
        **phrases(Name(holdings=("overcards",), outs=OVERCARD_OUTS), "two|2 overcards|over_cards|overs"),
    }
    for others, holding, outs in (
        (open_ended, "open_ended", 15),
        (gutshot, "gutshot", 12),
        (("two|2 overcards|overs",), "overcards", 15),
    ):
        joined = [f"flush_draw and|plus|with|+ a|an| {other}" for other in others]
        joined += [f"{other} and|plus|with|+ a| flush_draw" for other in others]
        names |= phrases(Name(holdings=("flush_draw", holding), outs=outs), *joined)
    for draw, holding, outs in ((open_ended, "open_ended", OPEN_OUTS), (gutshot, "gutshot", GUTSHOT_OUTS)):
        joined = [f"{each} and|plus|with|+ two|2 overcards|overs" for each in draw]
        names |= phrases(Name(holdings=(holding, "overcards"), outs=outs + OVERCARD_OUTS), *joined)
    for category in ("flush", "straight"):
        runners = Name(holdings=(f"backdoor_{category}_draw",), runners=category)
        names |= phrases(runners, f"backdoor|back_door|runner_runner {category} draw|")
    return names


def _parts_of_categories() -> dict[str, tuple[str, ...]]:
    parts: dict[str, tuple[str, ...]] = {
        **phrases(("5432A", "65432"), "wheel straight|", "five|5 high straight"),
        **phrases(("AKQJT", "flush"), "broadway straight", "ace high straight"),
    }
    for word, rank in RANK_WORDS.items():
        plural = word if word[-1] == "s" else word + "s" * word.isdigit()
        if plural[-1] == "s":
            kicker, higher = "3" if rank == "2" else "2", RANKS[RANKS.index(rank) + 1 :][:1]
            parts[f"{plural} full"] = rank * 3 + kicker * 2, higher * 3 + "22" if higher else "four of a kind"
            parts[f"quad {plural}"] = rank * 4 + kicker, higher * 4 + "2" if higher else "straight flush"
    return parts


def _boards() -> dict[str, str]:
    boards = {word: f"{{0}} is {name.replace('_', ' ')}{{1}}" for word, name in EVENTS["TEXTURE"].items()}

    def some_suit(amount: str) -> str:
        return " or ".join(f"{{0}} has {amount} {suit}{{1}}" for suit in SUIT_NAMES)

    boards |= phrases(boards["paired"], "pair|pairs|one_pair")
    boards |= phrases(boards["trips"], "three_of_a_kind|3_of_a_kind|set|all_same_rank")
    boards |= phrases("{0} makes two pair{1}", "double paired")
    boards |= phrases(boards["rainbow"], "three|3|all different suits")
    boards |= phrases(boards["monotone"], "monochrome|mono|single_suited", "all| of| one|same suit", "all suited")
    boards |= phrases(some_suit("exactly 2"), "flush_draw|two_suited|two_suited_cards")
    for number, word in ((2, "two"), (3, "three"), (4, "four"), (5, "five")):
        patterns = f"{word}|{number} cards| of a|one|same suit", f"{word}|{number} cards| to a flush"
        boards |= phrases(some_suit(f"exactly {number}"), *patterns, f"{word}|{number} suited_cards|flush")
    for word in (*SUIT_NAMES, "red", "black"):
        others = [suit for suit in SUIT_NAMES if suit != word] if word in SUIT_NAMES else []
        absent = others or ["black" if word == "red" else "red"]
        boards |= phrases(" and ".join(f"{{0}} has no {each}{{1}}" for each in absent), f"all {word} cards|")
    for place, (rank, word) in enumerate(zip(RANKS, RANK_NAMES, strict=True)):
        higher = "".join(f" and {{0}} has no {each}{{1}}" for each in RANK_NAMES[place + 1 :])
        spelt = "|".join([word, rank.lower().replace("t", "10")])
        boards |= phrases(f"{{0}} has at least 1 {word}{{1}}{higher}", f"{spelt} high")
    return boards


def _names() -> dict[str, Name]:
    outcomes = {phrase.replace("_", " "): name for phrase, name in ALIASES["outcome"].meanings.items()}
    cards = {
        f"{word} of {name}": f"of {rank}{suit}"
        for (word, rank), (suit, name) in product(RANK_WORDS.items(), zip(SUITS, SUIT_NAMES, strict=True))
    }
    holdings = {word: (name,) for word, name in EVENTS["HOLDING"].items() if word not in outcomes}
    facets: dict[str, dict[str, object]] = {
        "hand": {**_hands()},
        "outcome": {
            **{word: name for word, name in outcomes.items() if not word.startswith("a ") and " or " not in word},
            **phrases("four_of_a_kind", "4oak"),
            **{f"{word} low": f"{RANK_NAMES[RANKS.index(rank)]}_low" for word, rank in RANK_WORDS.items()},
        },
        "holdings": {
            **holdings,
            **phrases(("set",), "set|sets"),
            "trips": ("trips",),
            "set mining": ("set",),
            "bottom pair": ("low_pair",),
            **phrases(("two_pair",), "two|2 pair|pairs"),
        },
        "kind": {word: kind.singular for word, kind in EVENTS["KIND"].items()} | cards | {"a": "ace"},
        "board": {**_boards()},
        "between": {**_parts_of_categories()},
        "relative": {
            **phrases("nuts", "what_is|what_are|whats| nuts"),
            **phrases("overcard", "overcard|overcards|over_card|over_cards|overs", "higher|bigger card|cards"),
            **phrases("hole card", "one_of| my|your| hole card|cards", "one of my|your cards"),
            **phrases("bigger-pair", "bigger|higher|better|larger pocket| pair|pairs"),
            **phrases("dominating", "dominating hand"),
        },
    }
    names = _draws()
    for facet, meanings in facets.items():
        for word, meaning in meanings.items():
            names[word] = replace(names.get(word, Name()), **{facet: meaning})  # type: ignore[arg-type]
    return names


NAMES = _names()
