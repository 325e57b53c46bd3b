"""Every hand of some files, reduced to the player's part in it. What is left out is listed."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from pokerdb.query.histories.all_ins import AllIn, all_in_of, ended_all_in
from pokerdb.query.histories.cards import CardTally
from pokerdb.query.histories.files import File, hands_in, unpacked
from pokerdb.query.histories.hands import Hand, Heading, Player, Skip
from pokerdb.query.histories.parsing import read_hand
from pokerdb.query.histories.sites import SITES, SUMMARY, other_site_in
from pokerdb.query.rows import Row
from pokerdb.query.wording import quoted
from pokerdb.schema.cards import written
from pokerdb.schema.errors import InputError
from pokerdb.schema.progress import Progress

# Less than this is read too soon for a progress bar.
_QUICK_BYTES = 3_000_000


class Played(NamedTuple):
    """Amounts are in hundredths."""

    heading: Heading
    file: str
    player: str
    cards: str
    board: str
    total_pot: int
    net: int
    cashed_out: bool
    all_in: AllIn | None


@dataclass
class Reading:
    name: str | None
    """The player. None stands for whoever was dealt cards."""
    played: list[Played] = field(default_factory=list)
    skips: list[Row] = field(default_factory=list)
    cards: CardTally = field(default_factory=CardTally)
    unknown_all_ins: int = 0
    """Those in which someone's cards were never shown."""
    others: Counter[str] = field(default_factory=Counter)
    """Who sat in the hands that lack the player, until one has the player."""
    _seen: set[tuple[str, str]] = field(default_factory=set)

    def read(self, files: list[File], encoding: str | None, progress: Progress) -> None:
        total, done = sum(file.size for file in files), 0

        def advance(size: int) -> None:
            nonlocal done
            done += size
            if total > _QUICK_BYTES:
                progress("Reading the hands", done / total)

        for found in files:
            for file in unpacked(found):
                try:
                    for lines in hands_in(file, encoding, advance):
                        self._add(file, lines)
                except Skip as skip:
                    if file.is_named:
                        raise InputError(str(skip)) from None
                    self._skip(file, None, skip)
        if total > _QUICK_BYTES:
            progress("Adding up", 0)
        self.played.sort(key=lambda each: (each.heading.time, len(each.heading.number), each.heading.number))

    def _add(self, file: File, lines: list[str]) -> None:
        for site in SITES:
            if opening := site.opening.search(lines[0]):
                try:
                    self._keep(file, read_hand(site, opening[1], [lines[0][opening.start() :], *lines[1:]]))
                except Skip as skip:
                    self._skip(file, opening[1], skip)
                return
        if other := other_site_in(lines[0]):
            self._skip(file, None, Skip("other_site", f"A hand in {file.name} is from {other}."))
        elif SUMMARY in lines or any(line.startswith("Seat ") for line in lines):
            self._skip(file, None, Skip("cut_off", f"It starts with {quoted(lines[0])}, which opens no hand."))

    def _keep(self, file: File, hand: Hand) -> None:
        key = hand.heading.site, hand.heading.number
        if key in self._seen:
            raise Skip("duplicate", "A hand of this number was read before.")
        player = self._player_in(hand)
        self._seen.add(key)
        all_in = None
        if ended_all_in(hand, player):
            all_in = all_in_of(hand, player)
            self.unknown_all_ins += all_in is None
        self.cards.add(hand, player)
        cards, boards = written(player.cards), " ".join(map("".join, hand.boards.values()))
        result = hand.pot, player.net, player.cashed_out, all_in
        self.played.append(Played(hand.heading, file.name, player.name, cards, boards, *result))

    def _player_in(self, hand: Hand) -> Player:
        players = hand.players.values()
        found = [
            each for each in players if (each.name == self.name and each.took_part if self.name else each.was_dealt)
        ]
        if len(found) == 1:
            return found[0]
        if not self.played:
            self.others.update(each.name for each in players if each.took_part)
        whom = f"{quoted(self.name)} is not in it." if self.name else "No one player is dealt cards face up."
        raise Skip("no_player", whom)

    def _skip(self, file: File, number: str | None, skip: Skip) -> None:
        self.skips.append({"file": file.name, "hand": number, "reason": skip.reason, "detail": str(skip)})
