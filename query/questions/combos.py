"""What a range holds."""

from collections import defaultdict

from pokerdb.query.answer import Answer
from pokerdb.query.equity.wording import about_weights
from pokerdb.query.events.narrowing import narrow
from pokerdb.query.games import any_game
from pokerdb.query.notation.hands import live_range, read_known_with
from pokerdb.query.notation.writing import write_range
from pokerdb.query.questions.arguments import AnyRange, Board, Dead, GameName, Given, Why
from pokerdb.query.session import Call, Session
from pokerdb.query.working.combos import combo_terms
from pokerdb.query.working.terms import add_working
from pokerdb.schema.cards import mask_of, starting_hand
from pokerdb.schema.games import HOLDEM


@any_game
def combos(
    db: Session,
    hand_range: AnyRange,
    *,
    board: Board = None,
    dead: Dead = None,
    given: Given = None,
    why: Why = False,
    game: GameName = "holdem",
) -> Answer:
    """The combos in a range, and the chance to be dealt one.

    Example: pokerdb ask combos "TT+,AQs+,AKo" --dead As
    """
    known = read_known_with(db, [hand_range], board, dead)
    whole = live_range(db, hand_range, known)
    narrowed = narrow(db, [whole], given, known, board=board)
    [live] = narrowed.ranges
    call = Call("ask_combos", live.text, **known.options)
    call.through("_core.holdem_combos", live.text, *known.options.values())
    by_hand: dict[str, float] = defaultdict(int)
    for combo, weight in live.weights.items():
        by_hand[starting_hand(combo)] += weight
    answer = Answer(
        "combos",
        {"hand_range": whole.text, **known.options},
        "A combo is two cards with their suits. These are the range's, out of all that the unseen cards make."
        + about_weights([live.text]),
        [row | {"range": write_range(live.weights)} for row in db.ask(call)],
        call.text,
        notes=list(live.notes),
        tables={"grid": [{"hand": hand, "count": count} for hand, count in by_hand.items()]},
    )
    add_working(answer, combo_terms(live.weights, HOLDEM.deck.mask & ~mask_of(known.cards)), why)
    return narrowed.shown_in(answer)
