"""A hand's lines, played through and checked against its printed pot."""

import re
from datetime import datetime

from pokerdb.query.histories.hands import Hand, Heading, Player, Skip
from pokerdb.query.histories.sites import CASHED_OUT, CURRENCIES, GAME, STAKES, SUMMARY, TIME, Line, Site, hundredths
from pokerdb.query.wording import quoted
from pokerdb.schema.cards import STREETS
from pokerdb.schema.equity_paths import MAX_PLAYERS
from pokerdb.schema.games import HOLDEM

CHIPS, PLAY_MONEY = "chips", "play money"
_HOLE_CARDS = {HOLDEM.name: (HOLDEM.hole_cards,), "omaha": (4, 5, 6), "omaha-hi-lo": (4, 5, 6)}
_NEXT_STREET = dict(zip((0, *STREETS.values()), STREETS.values(), strict=False))
_POSITIONS = re.compile(r"(?: \((?:button|small blind|big blind|button blind)\))*")


def read_hand(site: Site, number: str, lines: list[str]) -> Hand:
    """Raises Skip for a hand that cannot be trusted."""
    if SUMMARY not in lines:
        raise Skip("cut_off", "It has no summary.")
    end = lines.index(SUMMARY)
    dealer = Dealer(site, Hand(_heading(site, number, lines[0])))
    dealer.play(lines[1:end])
    dealer.close(lines[end + 1 :])
    _check_money(dealer.hand)
    _check_cards(dealer.hand)
    return dealer.hand


def _heading(site: Site, number: str, text: str) -> Heading:
    try:
        title, *moment = TIME.split(text, maxsplit=1)[:-1]
        year, month, day, hour, minute, second = map(int, moment)
        time = datetime(year, month, day, hour, minute, second)
    except ValueError:
        raise Skip("unreadable", "Its first line has no date and time.") from None
    # A tournament's name comes first, and may hold anything.
    games, levels = list(GAME.finditer(title)), list(STAKES.finditer(title))
    if not games or games[-1]["variant"]:
        raise Skip("other_game", f"{quoted(title.partition(':')[2].strip())} is not hold'em or Omaha.")
    if not levels or not hundredths(levels[-1]["big"]):
        raise Skip("unreadable", "Its first line has no stakes.")
    game, stakes = games[-1], levels[-1]
    if "Tournament #" in title:
        currency = CHIPS
    elif code := re.search(r" ([A-Z]{3})\)", title[stakes.end() :]):
        currency = code[1]
    else:
        currency = CURRENCIES.get(stakes["sign"], PLAY_MONEY)
    name = HOLDEM.name if game["holdem"] else "omaha-hi-lo" if game["low"] else "omaha"
    # The stakes of a fixed-limit game are its two sizes of bet.
    big_blind = hundredths(stakes["small" if game["fixed"] else "big"]) or hundredths(stakes["big"])
    return Heading(site.name, number, time, name, currency, big_blind)


class Dealer:
    """Keeps the table's state. It has a method for each shape of line that needs one."""

    def __init__(self, site: Site, hand: Hand) -> None:
        self._site = site
        self.hand = hand
        self._players = hand.players
        self._in_front: dict[str, int] = {}  # Each player's bet on this street.
        self._has_small_blind = self._has_started = self._has_given_back = self._is_betting_over = False

    def play(self, lines: list[str]) -> None:
        """The quickest tests come first, since a year's play has millions of lines."""
        players, read_line = self._players, self._site.read_line
        for text in lines:
            name, colon, action = text.rpartition(": ")
            if name in players and (line := read_line("@: " + action)):
                self._act(line, name)
            elif colon and not self._has_started and (seat := self._site.seat.fullmatch(text)):
                self._seat(seat["name"], hundredths(seat["amount"]))
            elif text.removeprefix("Dealt to ") in players:
                continue
            elif text[0] != "@" and (line := read_line(text)):
                self._act(line, line.name)
            elif text.startswith(tuple(players)):
                self._play_after_name(text)

    def _play_after_name(self, text: str) -> None:
        """One name may start another, or hold a colon. Chat and comings and goings have no shape, and pass."""
        names = sorted(filter(text.startswith, self._players), key=len, reverse=True)
        for name in names:
            if line := self._site.read_line("@" + text[len(name) :]):
                self._act(line, name)
                return
        if re.match(r": .*[0-9]", text[len(names[0]) :]):
            raise Skip("unreadable", f"The line {quoted(text)} is not understood.")

    def _seat(self, name: str, stack: int) -> None:
        if name in self._players:
            raise Skip("unreadable", f"{quoted(name)} has two seats.")
        self._players[name] = Player(name, stack)

    def _act(self, line: Line, name: str) -> None:
        action = getattr(self, line.shape, None)
        if action is None:
            raise Skip("unreadable", "A line is out of place.")
        if not name:
            action(line)
        elif player := self._players.get(name):
            action(line, player)
            player.took_part = True
            if line.all_in:
                player.is_all_in = True
        else:
            raise Skip("unreadable", f"{quoted(name)} plays without a seat.")

    def close(self, summary: list[str]) -> None:
        """Takes the pot and any further cards from the summary, which must agree with the play."""
        lines = [self._site.read_line(text) for text in summary if "[" in text or text[0] == "T"]
        if not any(text.startswith("Seat ") for text in summary):
            raise Skip("cut_off", "It stops within its summary.")
        if not self._has_started or not any(line and line.shape == "total" for line in lines):
            raise Skip("unreadable", "It has no deal, or no total pot.")
        for line in filter(None, lines):
            if line.shape == "total":
                self.hand.pot, self.hand.fees = line.amount, line.fees
            elif line.shape == "board" and self.hand.boards.get(line.run, ())[-len(line.cards) :] != line.cards:
                raise Skip("unreadable", "Its summary has another board.")
            elif line.shape == "reveal":
                for name in sorted(filter(line.name.startswith, self._players), key=len)[-1:]:
                    if _POSITIONS.fullmatch(line.name, len(name)):
                        self.show(line, self._players[name])
        for player in self._players.values():
            if 0 < player.paid == player.stack:
                player.is_all_in = True
        if not self._has_given_back:
            self._return_unprinted_bet()
        for cashed_out in filter(None, (CASHED_OUT.search(text) for text in summary if "Cashout" in text)):
            self._check_cash_out(hundredths(cashed_out["amount"]))

    def _check_cash_out(self, amount: int) -> None:
        """No pot vouches for a cash-out, so the summary must."""
        paid = [(player.cash_out, player.cash_out_risk) for player in self._players.values()]
        if not any(amount in (received, risk, abs(received - risk)) for received, risk in paid):
            raise Skip("does_not_add_up", "Its summary has another cash-out.")

    def _return_unprinted_bet(self) -> None:
        """Old histories have no line for an uncalled bet. It goes back if the pot is short of exactly that."""
        players = sorted(self._players.values(), key=lambda player: player.bets)
        excess = self.hand.cash_drop + sum(player.paid for player in players) - self.hand.pot
        if players[1:] and players[-1].folded_at is None and excess == players[-1].bets - players[-2].bets:
            players[-1].bets -= excess

    def start(self, line: Line) -> None:
        if self._has_started:
            raise Skip("unreadable", "It is dealt twice.")
        self._has_started = True

    def cancel(self, line: Line) -> None:
        raise Skip("cancelled", "The site cancelled it.")

    def cash_drop(self, line: Line) -> None:
        self.hand.cash_drop += line.amount

    def street(self, line: Line) -> None:
        boards = self.hand.boards
        before = boards.get(line.run, self.hand.board[: self.hand.last_action_at])
        if line.cards[: len(before)] != before or len(line.cards) != _NEXT_STREET.get(len(before)):
            raise Skip("unreadable", "Its streets do not follow from one another.")
        boards[line.run] = line.cards
        self.hand.board = next(iter(boards.values()))
        self._end_round()

    def _end_round(self) -> None:
        """Whoever is still in has matched the bet or is all in. If not, a line is lost and the side pots are wrong."""
        bets = [
            self._in_front.get(player.name, 0)
            for player in self.hand.still_in
            if not player.is_all_in and player.paid != player.stack
        ]
        if bets and min(bets) < max(self._in_front.values(), default=0):
            raise Skip("does_not_add_up", "A player stays in without matching the bet.")
        self._is_betting_over = len(bets) < 2
        self._in_front.clear()

    def deal(self, line: Line, player: Player) -> None:
        player.was_dealt = True
        self.show(line, player)

    def show(self, line: Line, player: Player) -> None:
        if len(line.cards) < min(_HOLE_CARDS[self.hand.heading.game]):
            return
        if len(line.cards) > len(player.cards) and set(player.cards) <= set(line.cards):
            player.cards = line.cards
        elif not set(line.cards) <= set(player.cards):
            raise Skip("unreadable", f"{quoted(player.name)} has two different hands.")

    def ante(self, line: Line, player: Player) -> None:
        player.ante += line.amount

    def dead_blind(self, line: Line, player: Player) -> None:
        player.dead += line.amount

    def small_blind(self, line: Line, player: Player) -> None:
        """A second small blind is one that was missed, and is dead."""
        if self._has_small_blind:
            self.dead_blind(line, player)
        else:
            self._put_in(player, line.amount)
        self._has_small_blind = True

    def big_blind(self, line: Line, player: Player) -> None:
        self._put_in(player, line.amount)

    def both_blinds(self, line: Line, player: Player) -> None:
        big_blind = self.hand.heading.big_blind
        live = big_blind if line.amount >= big_blind else 0
        self._put_in(player, live)
        player.dead += line.amount - live

    def straddle(self, line: Line, player: Player) -> None:
        self._put_in(player, line.amount - self._in_front.get(player.name, 0))

    def check(self, line: Line, player: Player) -> None:
        if player.is_all_in:
            raise Skip("unreadable", f"{quoted(player.name)} bets on when all in.")
        self._take_turn(player)

    def fold(self, line: Line, player: Player) -> None:
        """A player who is away may be folded even when all in."""
        self._take_turn(player)
        player.folded_at = self.hand.last_action_at

    def _take_turn(self, player: Player) -> None:
        hand = self.hand
        if len(hand.boards) > 1:
            raise Skip("other_game", "It is played on two boards.")
        if player.folded_at is not None or self._is_betting_over:
            raise Skip("unreadable", f"{quoted(player.name)} acts out of turn.")
        hand.last_action_at = len(hand.board)

    def bet(self, line: Line, player: Player) -> None:
        self.check(line, player)
        self._put_in(player, line.amount)

    def raise_to(self, line: Line, player: Player) -> None:
        self.check(line, player)
        self.straddle(line, player)

    def give_back(self, line: Line, player: Player) -> None:
        self._put_in(player, -line.amount)
        self._has_given_back = True

    def collect(self, line: Line, player: Player) -> None:
        player.collected += line.amount

    def choose_cash_out(self, line: Line, player: Player) -> None:
        player.cashed_out = True

    def cash_out(self, line: Line, player: Player) -> None:
        player.cashed_out = player.forfeits = True
        player.cash_out = line.amount

    def receive_cash_out(self, line: Line, player: Player) -> None:
        player.cashed_out = True
        player.cash_out += line.amount

    def pay_risk(self, line: Line, player: Player) -> None:
        player.cashed_out = True
        player.cash_out_risk += line.amount

    def _put_in(self, player: Player, amount: int) -> None:
        self._in_front[player.name] = self._in_front.get(player.name, 0) + amount
        player.bets += amount


def _check_money(hand: Hand) -> None:
    players = hand.players.values()
    paid = hand.cash_drop + sum(player.paid for player in players)
    if paid != hand.pot or not paid:
        raise Skip("does_not_add_up", f"The bets come to {paid / 100:,.2f}, and the pot is {hand.pot / 100:,.2f}.")
    taken = hand.fees + sum(player.collected for player in players)
    is_kept = taken < hand.pot and any(player.forfeits for player in players)
    if taken != hand.pot and not is_kept:
        raise Skip("does_not_add_up", f"Winnings and fees come to {taken / 100:,.2f} of {hand.pot / 100:,.2f}.")
    if any(player.bets < 0 for player in players):
        raise Skip("does_not_add_up", "A player gets back more than they bet.")


def _check_cards(hand: Hand) -> None:
    known = [player.cards for player in hand.players.values() if player.cards]
    if any(len(cards) not in _HOLE_CARDS[hand.heading.game] for cards in known):
        raise Skip("other_game", "A player has too many cards.")
    shared = hand.last_action_at
    runouts = [board[shared:] for board in hand.boards.values()]
    seen = [card for cards in (*known, hand.board[:shared], *runouts) for card in cards]
    if len(set(seen)) < len(seen):
        raise Skip("unreadable", "A card is dealt twice.")
    sizes = set(map(len, hand.boards.values()))
    if len(hand.players) > MAX_PLAYERS or (len(hand.still_in) > 1 and sizes != {HOLDEM.board_cards}):
        raise Skip("unreadable", "It ends early with several players still in.")
