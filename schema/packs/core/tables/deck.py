"""Cards, combos and starting hands."""

from sqlalchemy import BigInteger, Double, Integer, SmallInteger, String

from pokerdb.schema.storage.definitions import column, public_view, stored_table

CARDS = stored_table(
    "cards",
    "The 52 cards.",
    column("id", SmallInteger, "13 * suit + rank.", key=True, check="BETWEEN 0 AND 51"),
    column("card", String, "Its name, such as 'Ah'."),
    column("rank", SmallInteger, "0 for a two, up to 12 for an ace.", check="BETWEEN 0 AND 12"),
    column("suit", SmallInteger, "0 to 3 for s, h, d, c.", check="BETWEEN 0 AND 3"),
    column("place", SmallInteger, "Its place in writing order: As is 0, Ah is 1."),
    column("mask", BigInteger, "1 << id."),
    column("rank_key", Integer, "5 ^ rank. Summed over cards, it names their multiset of ranks."),
)

STARTING_HANDS = stored_table(
    "starting_hands",
    "The 169 starting hands.",
    column("id", SmallInteger, "Its cell in the grid: 13 * row + column, from 0.", key=True),
    column("hand", String, "Its name, such as 'AKs'."),
    column("combos", SmallInteger, "How many combos it has.", check="IN (4, 6, 12)"),
    column("first_combo", SmallInteger, "The combo that stands for it where suits do not matter."),
)

COMBOS = stored_table(
    "combos",
    "The 1,326 combos.",
    column("id", SmallInteger, "Its place in writing order: AsAh is 0.", key=True),
    column("combo", String, "Its name, such as 'AhKd'."),
    column("hand", String, "Its starting hand, such as 'AKo'."),
    column("hand_id", SmallInteger, "Its starting hand.", references=STARTING_HANDS.c.id),
    column("high_card", SmallInteger, "The card written first.", references=CARDS.c.id),
    column("low_card", SmallInteger, "The card written second.", references=CARDS.c.id),
    column("mask", BigInteger, "The mask of both cards."),
    column("rank_key", Integer, "The sum of both cards' rank keys."),
    column("rank_pair", SmallInteger, "Which of the 91 pairs of ranks it has, from 1: a list index."),
)


public_view(
    "cards",
    "The 52 cards. Join it to itself to deal real cards, with their real suits.",
    column("card", String, "Such as 'Ah'.", key=True),
    column("rank", String, "'2' to '9', 'T', 'J', 'Q', 'K' or 'A'."),
    column("suit", String, "'s', 'h', 'd' or 'c'."),
    column("rank_number", BigInteger, "2 for a two, up to 14 for an ace."),
)

public_view(
    "combos",
    "The 1,326 two-card combos, each with its starting hand.",
    column("combo", String, "Two cards, such as 'AhKd'.", key=True),
    column("hand", String, "Its starting hand, such as 'AKo'."),
    column("high_card", String, "The first card."),
    column("low_card", String, "The second card."),
)

public_view(
    "starting_hands",
    "The 169 starting hands, with their places in the 13x13 grid.",
    column("hand", String, "Such as 'AA', 'AKs' or 'AKo'.", key=True),
    column("kind", String, "'pair', 'suited' or 'offsuit'."),
    column("combos", BigInteger, "How many of the 1,326 combos it has: 6, 4 or 12."),
    column("grid_row", BigInteger, "0 (aces) to 12 (twos), from the top."),
    column("grid_column", BigInteger, "0 to 12, from the left. Suited hands lie above the diagonal."),
    column("equity", Double, "Its share of the pot against one random hand, all in before the flop."),
)
