"""What cards make, and who wins."""

from typing import Annotated

from pokerdb.query.answer import Answer
from pokerdb.query.games import any_game
from pokerdb.query.notation.cards import Cards, check_apart, join_lone_cards, read_cards, read_known
from pokerdb.query.questions.arguments import About, Board, GameName
from pokerdb.query.session import Call, Session
from pokerdb.query.wording import counted, quoted
from pokerdb.schema.cards import STREETS
from pokerdb.schema.errors import InputError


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
    if not known.board:
        _check_no_shared_board(hands)
    check_apart(*hands, known.board)
    for typed, hand in zip(typed_hands, hands, strict=True):
        size = len(hand) + len(known.board)
        if not hand or not 5 <= size <= 7:
            raise InputError(
                f"{quoted(typed)} makes {counted(size, 'card')}{' with the board' if known.board else ''}. "
                "A hand needs 5 to 7: give more or fewer cards, or change `board=`."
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


def _check_no_shared_board(hands: list[Cards]) -> None:
    shared = [card for card in hands[0] if all(card in hand for hand in hands)]
    own = ["".join(card for card in hand if card not in shared) for hand in hands]
    if len(shared) in STREETS.values() and all(own):
        raise InputError(
            f"The hands share {len(shared)} cards, and the deck has one of each. "
            f"If those are the board, give them once: {' '.join(own)} with `board={''.join(shared)}`."
        )
