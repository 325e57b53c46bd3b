"""The words of plain questions: for each terminal of the grammar, its phrases and what each means.

In a phrase, # is a number and @ is the cards of a board. 'The' may come anywhere, and apostrophes are left out.
"""

from typing import Any, NamedTuple

from pokerdb.query.events.reading.vocabulary import VOCABULARY as EVENTS
from pokerdb.query.words.names import NAMES
from pokerdb.query.words.phrases import phrases
from pokerdb.schema.notation.aliases import ALIASES


class Place(NamedTuple):
    name: str
    """flop, turn, river, board, or 'turn or river'."""
    word: str
    """on, by or after. It is '' where the place is a verb or a noun, as in 'flop a set' and 'a paired flop'."""


class Setting(NamedTuple):
    name: str
    value: Any = None
    """None for the number or the cards that were typed."""


def _places() -> dict[str, Place]:
    places: dict[str, Place] = {}
    for name, street in (("flop", "flop"), ("turn", "turn|fourth_street"), ("river", "river|fifth_street|showdown")):
        stem = name.replace("flop", "flopp")
        places |= phrases(Place(name, ""), f"{name}|{name}s|{stem}ing|{stem}ed", f"a {name} with|containing|")
        places |= phrases(Place(name, "on"), f"on|at|in {street} card|")
        places |= phrases(Place(name, "by"), f"by|through {street}")
        places |= phrases(Place(name, "after"), f"after|from {street}")
    places |= phrases(Place("turn", ""), "turn card") | phrases(Place("river", ""), "river card")
    places |= phrases(Place("river", "by"), "to river", "by end")
    places |= phrases(Place("flop", "after"), "postflop|post_flop")
    places |= phrases(Place("turn or river", "on"), "on|by| either| turn or on| river", "from| flop to river")
    places |= phrases(Place("turn or river", "on"), "turn or river")
    places |= phrases(Place("board", ""), "board|community_cards", "a board with|containing|")
    return places | phrases(Place("board", "on"), "on|in board|community_cards")


def _settings() -> dict[str, Setting]:
    at, facing, table = "at|in|on|playing| a|an|", "vs|versus|against|v|facing", "table|game|pot|ring|"
    games = {name.replace("_", " "): game for name, game in ALIASES["game"].meanings.items()}
    settings = {
        f"{word}{name}": Setting("game", game) for name, game in games.items() for word in ("", "in ", "playing ")
    }
    for meaning, *patterns in (
        (Setting("game", "holdem"), "in texas_holdem|holdem|hold_em|texas_hold_em poker", "in no limit hold_em|"),
        (Setting("poker", True), "in|playing poker", "in|with a| standard| 52_card| deck of_cards|of_52_cards|"),
        (Setting("poker", True), "without replacement"),
        (Setting("deck", True), "from a| standard| 52_card| deck of_cards|of_52_cards|"),
        (Setting("opponents"), f"{facing}|with| # other|random| opponent|opponents|villains|callers|others"),
        (Setting("opponents"), f"{facing} # other|random| player|players|people|hand|hands|randoms"),
        (Setting("opponents"), "with| # other player|players|people at_table|", "with # players left| behind|to_act"),
        (Setting("opponents", 1), f"{at} heads_up|headsup|hu {table}"),
        (Setting("opponents", 8), f"{at}|against_a|vs_a full_ring|full_table {table}"),
        (Setting("players"), f"{at} # handed|max|way|ways|player|man|person|seat {table}"),
        (Setting("players"), "with|among| # players|people at_table|", "at|on|in a table of|with # players|people|"),
        (Setting("cards"), "in|from|with|out_of|among # cards", "in|from a hand of # cards", "when dealt # cards"),
        (Setting("cards"), "in|from|with| a| # card hand|hands|poker|poker_hand|draw|draw_poker|deal"),
        (Setting("cards"), "# card"),
        (Setting("cards", 5), "in| a poker hand", "in draw poker"),
        (Setting("cards", 5), "in five|5 card stud"),
        (Setting("cards", 13), "in a bridge hand"),
        (Setting("wild", "deuces"), "with|in| deuces|twos wild"),
        (Setting("wild", "joker"), "with a|one joker"),
        (Setting("board"), "on a|an| @ flop|board|", "on|with a| flop|board of| @", "flop|board is|comes|came|was| @"),
        (Setting("board"), "when|if|and flop|board is|comes|came|was @", "with|after a|an| @ flop|board"),
        (Setting("to_come"), "with| # card|cards to_come|left|to_go|remaining"),
        (Setting("next", True), "on|with next card"),
        (Setting("preflop", True), "preflop|pre_flop|pre|before_flop|in_hole", "as|for a|my| hole_cards|starting_hand"),
        (Setting("all_in", True), "when| all_in|allin"),
        (Setting("both_cards", True), "with|using both my|of_my| hole| cards"),
        (Setting("hands"), "in|over|within|for|during|after|out_of # hands|deals"),
        (Setting("hands"), "go|goes|going # hands"),
        (Setting("in_a_row", True), "in a row"),
        (Setting("times"), "at_least| # times", "# or more times"),
        (Setting("times", 1), "at_least| once"),
        (Setting("times", 2), "at_least| twice"),
        (Setting("exactly"), "exactly # times"),
        (Setting("exactly", 1), "exactly once"),
        (Setting("exactly", 2), "exactly twice"),
        (Setting("run"), "for| # times|hands| in_a_row|running|consecutively", "in|for| # consecutive hands|times"),
        (Setting("run"), "# times|hands straight|back_to_back"),
        (Setting("run", 2), "twice in_a_row|running", "in| back_to_back hands|"),
    ):
        settings |= phrases(meaning, *patterns)
    return settings


def _verbs() -> dict[str, str]:
    verbs: dict[str, str] = {}
    for meaning, *patterns in (
        ("dealt", "get|gets|getting| dealt", "deal|dealing|receive|receiving", "start|starting with"),
        ("dealt", "happen|happens|happening|occur|occurs|occurring", "in|on same hand|deal"),
        ("get", "get|gets|getting|got|see|seeing", "pick|picks|picking up"),
        ("draw", "draw|draws|drawing|pull|pulling|pick|picking|select|selecting|choose|choosing"),
        ("have", "|".join(word for word, affirms in EVENTS["HAS"].items() if affirms), "having|had|hold|holding"),
        ("have", "contain|contains|containing|bring|brings|show|shows|showing"),
        ("come", "come|comes|coming|fall|falls|falling|appear|appears|appearing|land|lands out|up|in|"),
        ("make", "make|makes|making|made|hit|hits|hitting|catch|catches|catching|spike|spikes|spiking"),
        ("make", "complete|completes|completing|fill|fills|filling", "improve|improves|improving|turning_into"),
        ("make", "become|becomes|becoming", "end|ends|ending up with", "get|gets|getting there", "draw|drawing to"),
        ("make", "connect|connects|connecting with|"),
        ("fill up", "fill|fills|filling|boat|boating up"),
        ("pair", "pairing", "pair my|your"),
        ("miss", "miss|misses|missing|brick|bricks|bricking|whiff|whiffing"),
        ("win", "win|wins|winning|beat|beats|beating|crack|cracks|cracking", "hold|holds|holding up"),
        ("win", "win|wins|winning pot|hand"),
        ("lose", "lose|loses|losing", "get|gets|getting| cracked|beaten|outdrawn by|", "get|gets|getting beat by|"),
        ("tie", "tie|ties|tying|chop|chops|chopping|split|splits|splitting with|pot|", "a split|chopped pot"),
        ("tie", "a chop|tie"),
        ("meet", "run|runs|running into", "face|faces|facing|meet|meets|meeting", "up against"),
        ("dominated", "dominated"),
    ):
        verbs |= phrases(meaning, *patterns)
    return verbs


VOCABULARY: dict[str, dict[str, Any]] = {
    "SETTING": _settings(),
    "PLACE": _places(),
    "LEAD": {
        **phrases(
            "chance",
            "what|whats|what_are|what_is| my|your|our| odds|chance|chances|probability|likelihood|prob|frequency",
            "what|whats|what_is| percent|percentage|% chance|of_time|of_hands|",
            "how often|likely|rare|common|frequently|frequent|probable",
            "how likely|rare|common is it",
            "how many ways are_there|",
            "find|calculate|compute|tell_me odds|chance|chances|probability",
            "how many hands until|before|between|to|does_it_take",
            "one|1 in how many hands|",
        ),
        **phrases("ways", "how many different|possible| starting_hands|hole_cards|flops|boards"),
        **phrases("table", "how many different|possible| five_card|5_card| poker| hands are_there"),
        **phrases("beats", "what|what_hands|which_hands beats|beat"),
        **phrases("combos", "how many combos|combinations are_there|", "combos|combinations"),
        **phrases("count", "how many"),
        **phrases(
            "choice", "who|which wins", "who_is|whos|which_is|what_is|whats a| ahead|better|favorite|favourite|favored"
        ),
        **phrases("equity", "a| favorite|favourite|underdog", "how big a favorite|favourite|underdog"),
        **phrases("outs", "how_many| outs"),
        **phrases("equity", "what|whats|what_is|how_much| my|your| equity", "win|winning rate|percentage"),
    },
    "PAUSE": {",": None},
    "GIVEN": phrases(None, "when|if|given|given_that|with|holding|while|assuming|once|from|after|than"),
    "VERSUS": phrases(None, "vs|versus|v|against", "better than", "ahead of"),
    "JOIN": phrases("or", ",| or") | phrases("and", ",| and|but"),
    "WHO": {
        **phrases("hero", "hero|i|me|you|we|im|ill|ive|youre|youll|a_player", "a hand with|containing"),
        **phrases("villain", "villain|opponent|he|she|they", "my|your|a_single opponent", "other player|guy"),
        **phrases("anyone", "anyone|someone|somebody|anybody else|", "an|any|another|at_least_one opponent"),
        **phrases("anyone", "another|any_other|at_least_one_other player", "at_least| one|any of my|your| opponents"),
        **phrases("anyone", "at_least| one|any of my|your| # other| opponents|players"),
        **phrases("nobody", "nobody|no_one|noone else|", "no opponent"),
        **phrases("both", "two|2|both players|people both|", "we both", "both of us"),
    },
    "VERB": _verbs(),
    "NOT": phrases(None, "not|never|dont|doesnt|wont|isnt|without", "fail|fails|failing to"),
    # Words that hold a sentence together, and change no figure.
    "LINK": phrases(
        None,
        "of|for|that|to|into|do|does|will|would|should|can|is|are|am|was|were|be|been|being|there|it|also|at_table",
        "supposed|expect|expected|going to",
        "please|of_hands",
    ),
    "BOUND": {word: word for word in EVENTS["BOUND"]},
    "OPEN_END": {word: word for word in EVENTS["OPEN_END"]},
    "NO": phrases(None, "no"),
    "NUMBER": EVENTS["NUMBER"],
    "ARTICLE": phrases(None, "a|an|my|your|another|his|their|any"),
    "NAME": NAMES,
    "BETTER": EVENTS["BETTER"],
    "_OVER": phrases(None, "over|under"),
}
