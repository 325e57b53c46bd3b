"""Sampled showdowns of a game with two hole cards and a board."""

import numpy as np

from pokerdb.query.equity.showdown import Showdown
from pokerdb.query.sampling import ranks
from pokerdb.query.sampling.combos import by_card_pair, card_ids, card_pairs
from pokerdb.query.sampling.dealing import Array, Candidates, Dealer
from pokerdb.schema.cards import CARDS, COMBO_IDS, HAND_COMBOS, STARTING_HANDS
from pokerdb.schema.games import Game
from pokerdb.schema.progress import Progress

_PARTS = {"none": 1, "hand": len(STARTING_HANDS), "combo": len(COMBO_IDS), "card": len(CARDS)}

# How many deals each set of winners had, by split ('none', 'hand' or 'card'): [part, winners].
Tallies = dict[str, Array]


def dealer_for(showdown: Showdown, game: Game) -> Dealer:
    """A row for each seat, then the runout: card by card after the flop, so that it can be split that way."""
    seats = [
        Candidates.of(each.weights) if seat in showdown.named_seats else game.hole_cards
        for seat, each in enumerate(showdown.ranges)
    ]
    runout = [1] * showdown.to_come if showdown.known.board else [showdown.to_come]
    return Dealer(seats, runout, game.deck.mask & ~showdown.seen)


def sample(
    tables: ranks.RankTables,
    showdown: Showdown,
    dealer: Dealer,
    splits: list[str],
    trials: int,
    seed: int,
    progress: Progress,
) -> Tallies:
    seats, board = len(showdown.ranges), showdown.board_mask
    starting_hands = by_card_pair(
        {combo: place for place, hand in enumerate(STARTING_HANDS) for combo in HAND_COMBOS[hand]}
    )
    combo_ids = by_card_pair(COMBO_IDS)

    def play(masks: Array) -> Tallies:
        hands, runout = masks[:seats], masks[seats:]
        boards = np.bitwise_or.reduce(runout, initial=board)
        if dealer.compiles(trials):
            from pokerdb.query.sampling import kernels

            winners = kernels.winners_of(tables, hands, boards)
        else:
            winners = ranks.winners_of(tables, hands, boards)
        cells = {"none": winners}
        if "hand" in splits:
            cells["hand"] = starting_hands[card_pairs(hands[0])] << seats | winners
        if "combo" in splits:
            cells["combo"] = combo_ids[card_pairs(hands[0])] << seats | winners
        if "card" in splits:
            cells["card"] = np.ravel(card_ids(runout) << seats | winners)
        return {split: np.bincount(cells[split], minlength=_PARTS[split] << seats) for split in splits}

    tallies = {split: np.zeros(_PARTS[split] << seats, np.int64) for split in splits}
    for batch in dealer.sample(trials, seed, play, progress):
        for split, counts in batch.items():
            tallies[split] += counts
    return {split: counts.reshape(-1, 1 << seats) for split, counts in tallies.items()}
