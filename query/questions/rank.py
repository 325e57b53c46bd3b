"""What cards make, and who wins."""

from typing import Annotated

from pokerdb.query.answer import Answer
from pokerdb.query.games import any_game
from pokerdb.query.notation.cards import check_apart, check_no_shared_board, join_lone_cards, read_cards, read_known
from pokerdb.query.questions.arguments import About, Board, GameName
from pokerdb.query.session import Call, Session
from pokerdb.query.wording import counted, quoted
from pokerdb.schema.errors import InputError
from pokerdb.schema.games import OMAHA


@any_game
def rank(
    db: Session,
    *cards: Annotated[str, About("HAND...", "One or more hands, each 5 to 7 cards with the board.")],
    board: Board = None,
    game: GameName = "holdem",
) -> Answer:
    """What 5 to 7 cards make, and who wins.

    Example: pokerdb ask rank TdJs 3s3d --board 6cQcAd6sAc
    """
    known = read_known(board)
    typed_hands = join_lone_cards(cards)
    hands = [read_cards(hand) for hand in typed_hands]
    if not hands:
        raise InputError("Give at least one hand, such as AhKhQhJhTh.")
    check_no_shared_board(typed_hands, board)
    check_apart(*hands, known.board)
    for typed, hand in zip(typed_hands, hands, strict=True):
        size = len(hand) + len(known.board)
        if not hand or not 5 <= size <= 7:
            raise InputError(
                f"{quoted(typed)} makes {counted(size, 'card')}{' with the board' if known.board else ''}. "
                "A hand needs 5 to 7: give more or fewer cards, or change `board=`."
                + " For Omaha, give `game=omaha`."
                * bool(known.board and len(hand) in OMAHA.hand_sizes)
            )
    names = ["".join(hand) for hand in hands]
    call = Call("ask_rank", names, board=known.options["board"])
    return Answer(
        "rank",
        {"cards": names, **known.options},
        "The best five cards of each hand, ranked from 1 (a royal flush) to 7,462. Tied hands all win.",
        db.ask(call),
        call.text,
    )
