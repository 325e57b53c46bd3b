"""Dealing in SQL, one part at a time. After each, the rows in which the event can no longer hold are dropped.

Three things spare rows. The first part of the board is dealt only once for all swaps of alike suits. Where the
clauses allow it, a whole board and the last two cards tell suits apart only where a flush is in reach. And boards that
the last player cannot tell apart are pooled before that hand is dealt.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import ceil, comb, factorial, prod

from pokerdb.query.events.clauses import Clause, Count, Holds, InRange, Texture, in_sql
from pokerdb.query.events.conditions import Condition, condition, counted_in, in_range, weight_in
from pokerdb.query.events.counting.tally import Query, with_queries
from pokerdb.query.events.deal import Deal, Part, Weights
from pokerdb.query.session import Session
from pokerdb.schema.cards import ALL_TWOS, SUIT_MASK, SUITS, cards_in
from pokerdb.schema.hits import MADE

_PATTERNS = 260  # The mean over boards, of 91 with no flush in reach and 351 with one.
_PLAIN_BOARDS, _FLUSH_BOARDS = 6_175, 36_600  # The second is for each suit that is unlike the others.
_PILOT_ROWS = 500_000


@dataclass(frozen=True)
class Stages:
    deal: Deal
    parts: Sequence[Part]
    """In the order dealt. Clauses that need another part stay open."""
    whole: bool = True
    """Whether only a sum is wanted, so that the last cards may be patterns."""
    prefix: str = ""
    open_subject: str = ""
    """Clauses about this player drop no row."""
    only: Mapping[str, str] = field(default_factory=dict)
    """A condition on the rows that go into a part's stage, by the part's name."""

    @cached_property
    def conditions(self) -> dict[Clause, Condition]:
        return {clause: condition(clause, self.deal) for clause in self.deal.clauses}

    def column(self, clause: Clause) -> str:
        return f"clause_{self.deal.clauses.index(clause) + 1}"

    def name(self, dealt: int) -> str:
        """Of the CTE that holds the rows after so many parts."""
        return self.prefix + (f"with_{self.parts[dealt - 1].name}" if dealt else "start")

    @property
    def last(self) -> str:
        return self.name(len(self.parts))

    def settled(self, dealt: int) -> list[Clause]:
        """The clauses that have a column after so many parts."""
        names = {part.name for part in self.parts[:dealt]}
        return [clause for clause in self.deal.clauses if self.deal.needs(clause) <= names] if dealt >= 0 else []

    def queries(self, pieces: int = 1, piece: int = 0) -> list[Query]:
        found = [*self.judged(0, "SELECT 0::BIGINT AS taken, 1::BIGINT AS ways")]
        for dealt, part in enumerate(self.parts, 1):
            source = f"{self.prefix}{part.name}_cards"
            merged = self.merges(dealt)
            cut = (1, 0) if self.pools else (pieces, piece)
            found.append((f"{source} AS MATERIALIZED", self._source(part, merged, *cut)))
            earlier = self.name(dealt - 1)
            if self.pools and dealt == len(self.parts):
                earlier = f"{self.prefix}pooled"
                found.append((earlier, self._pooled(pieces, piece)))
            found += self.judged(dealt, self._dealing(dealt, earlier, source, merged))
        return found

    def judged(self, dealt: int, rows: str, since: int | None = None) -> Iterator[Query]:
        """The rows with a column for each newly settled clause, less those in which the event cannot hold."""
        since = dealt - 1 if since is None else since
        names, earlier = ({part.name for part in self.parts[:count]} for count in (dealt, max(since, 0)))
        facts = {
            fact.name: fact
            for each in self.conditions.values()
            for fact in each.facts
            if fact.needs <= names and (since < 0 or not fact.needs <= earlier)
        }
        settled = self.settled(dealt)
        new = [clause for clause in settled if clause not in self.settled(since)]
        if not facts and not new:
            yield self.name(dealt), rows
            return
        columns = ["dealt.*", *(f"{fact.sql} AS {fact.name}" for fact in facts.values())]
        joins = dict.fromkeys(join for fact in facts.values() for join in fact.joins)
        source = f"{self.name(dealt)}_dealt"
        yield source, rows
        if facts:
            lines = ["SELECT " + ",\n    ".join(columns), f"FROM {source} AS dealt", *joins]
            source = f"{self.name(dealt)}_facts"
            yield source, "\n".join(lines)
        tests = [f"\n    -- {each.words}\n    {self.conditions[each].sql} AS {self.column(each)}" for each in new]
        closed = [clause for clause in settled if self.open_subject not in clause.holders]
        hope = in_sql(self.deal.event, lambda clause: self.column(clause) if clause in closed else None)
        yield self.name(dealt), f"SELECT {','.join(['*', *tests])}\nFROM {source}\nWHERE {hope}"

    def merges(self, dealt: int) -> bool:
        """Whether this part is dealt as patterns."""
        part = self.parts[dealt - 1]
        if not self.whole or dealt < len(self.parts) or part.size != 2 or self._is_first_segment(part):
            return False
        return (
            self.deal.table.hand_size == 2
            and self.size(part) > _PATTERNS
            and _ignores_suits(part.weights or {})
            and not any(_sees_suits(clause) for clause in self.deal.clauses if part.name in self.deal.needs(clause))
        )

    def size(self, part: Part) -> int:
        """About how many rows the part has."""
        if (hands := self._candidates[part.name]) is not None:
            return len(hands)
        if self._is_first_segment(part) and self._merges_boards:
            merged = _PLAIN_BOARDS + _FLUSH_BOARDS * len(self.deal.alike_suits)
            return min(merged, comb(self.deal.live.bit_count(), part.size))
        swaps = prod(factorial(len(group)) for group in self.deal.alike_suits) if self._is_first_segment(part) else 1
        # Some sets are their own images.
        return ceil(comb(self.deal.live.bit_count(), part.size) / float(swaps**0.93))

    def fan_outs(self) -> list[int]:
        return [_PATTERNS if self.merges(dealt) else self.size(part) for dealt, part in enumerate(self.parts, 1)]

    def estimate(self, db: Session, last_too: bool = False) -> tuple[float, float]:
        """The rows gone through, and the rows left, by counting an even part of each stage."""
        work, left, kept, fan_outs = 0.0, 1.0, 1, self.fan_outs()
        pieces = thinned = ceil(fan_outs[0] / _PILOT_ROWS) if self.can_be_cut else 1
        only = dict(self.only)
        for dealt, (part, fan_out) in enumerate(zip(self.parts, fan_outs, strict=True), 1):
            if self.pools and dealt == len(self.parts):
                left = min(left, _PLAIN_BOARDS + _FLUSH_BOARDS * len(SUITS))
            work += left * fan_out
            if dealt == len(self.parts) and not last_too:
                return work, left * fan_out
            step = min(kept // 20 + 1, ceil(kept * fan_out / _PILOT_ROWS))
            if step > 1:
                only[part.name] = f"hash(taken, {dealt}) % {step} = 0"
                thinned *= step
            so_far = Stages(self.deal, self.parts[:dealt], False, "", self.open_subject, only)
            pilot = with_queries(so_far.queries(pieces), f"SELECT count(*) AS kept FROM {so_far.last}")
            kept = db.rows(pilot)[0]["kept"]
            left = max(kept, 1) * thinned
        return work, left

    @cached_property
    def _candidates(self) -> dict[str, Weights | None]:
        return {part.name: self.deal.candidates(part, self.deal.event) for part in self.parts}

    @cached_property
    def _merges_boards(self) -> bool:
        """Whether a whole board is dealt at once, and nothing sees its suits but for a flush."""
        deal = self.deal
        return (
            [part.size for part in deal.segments] == [deal.table.game.board_cards]
            and all(part.size == 2 and _ignores_suits(part.weights or {}) for part in deal.holders)
            and not any(_sees_suits(clause) for clause in deal.clauses if deal.needs(clause))
        )

    def _is_first_segment(self, part: Part) -> bool:
        return part == self.parts[0] and (bool(part.places) or part.name == "hand")

    @property
    def can_be_cut(self) -> bool:
        return bool(self.parts) and self._is_first_segment(self.parts[0])

    def _source(self, part: Part, merged: bool, pieces: int, piece: int) -> str:
        live = self.deal.live
        if self._is_first_segment(part):
            groups = self.deal.alike_suits
            suits = [suit for group in groups for suit in group]
            turns = [turn for group in groups for turn in range(1, len(group) + 1)]
            cut = f", {pieces}, {piece}" * (pieces > 1)
            if not self._merges_boards:
                return f"FROM _core.card_sets({part.size}, {live}, {suits}, {turns}{cut})"
            return (
                "SELECT min(mask) AS mask, rank_key, sum(ways)::BIGINT AS ways\n"
                f"FROM _core.card_sets({part.size}, {live}, {suits}, {turns})\n"
                + f"WHERE hash(rank_key) % {pieces} = {piece}\n" * (pieces > 1)
                + "GROUP BY rank_key, mask & _core.flush_suits(mask)"
            )
        if merged:
            rows, tests = "_core.pair_patterns()", []
        else:
            rows = "_core.combos" if part.size == 2 else f"_core.card_sets({part.size}, {live})"
            tests = [f"mask & {live} = mask"]
        own = {clause: _own_test(clause) for clause in self.deal.own_clauses(part) if self.open_subject != part.name}
        tests += [in_range("mask", part.weights)] if part.weights else []
        tests.append(in_sql(self.deal.event, own.get))
        tests = [test for test in tests if test != "true"] or ["true"]
        weight = weight_in("mask", part.weights) if part.weights else "1"
        columns = "*" if merged else "mask, rank_key"
        return f"SELECT {columns}, {weight} AS ways\nFROM {rows}\nWHERE " + "\n    AND ".join(tests)

    @cached_property
    def pools(self) -> bool:
        """Whether a board comes first, and then one hand whose clauses see it as one set of cards or not at all."""
        board = {part.name for part in self.parts[:-1] if part.places}
        if not board or len(board) != len(self.parts) - 1 or self.parts[-1].places or self._merges_boards:
            return False
        needs = [needed for needed in map(self.deal.needs, self.deal.clauses) if self.parts[-1].name in needed]
        return self.merges(len(self.parts)) and all(board <= needed or board.isdisjoint(needed) for needed in needs)

    def _pooled(self, pieces: int, piece: int) -> str:
        """One row for the boards that agree in ranks, in flush cards and in what is settled. Its first part has all."""
        *board, last = (part.name for part in self.parts)
        settled = self.settled(len(board))
        mask, key = " | ".join(f"{name}_mask" for name in board), " + ".join(f"{name}_key" for name in board)
        facts = [fact for clause, each in self.conditions.items() if clause not in settled for fact in each.facts]
        kept = [*map(self.column, settled), *dict.fromkeys(fact.name for fact in facts if last not in fact.needs)]
        columns = [f"min({mask}) AS {board[0]}_mask", f"min({key}) AS {board[0]}_key"]
        columns += [f"0 AS {name}_mask, 0 AS {name}_key" for name in board[1:]]
        return (
            f"SELECT min(taken) AS taken, sum(ways)::BIGINT AS ways, {', '.join([*columns, *kept])}\n"
            f"FROM {self.name(len(board))}\n"
            + f"WHERE hash({key}) % {pieces} = {piece}\n" * (pieces > 1)
            + f"GROUP BY {', '.join([key, f'({mask}) & ({self._flush_suits(last)})', *kept])}"
        )

    def _dealing(self, dealt: int, earlier: str, source: str, merged: bool) -> str:
        name, ways = self.parts[dealt - 1].name, "earlier.ways * part.ways"
        if merged:
            ways += f" * _core.ways_to_deal_pair(first_cards, second_cards, {self.deal.live} & ~earlier.taken)"
            joining = f"part.flush_suits = ({self._flush_suits(name)})"
        else:
            joining = "part.mask & earlier.taken = 0"
        return (
            f"SELECT earlier.* REPLACE (earlier.taken | part.mask AS taken, {ways} AS ways),\n"
            f"    part.mask AS {name}_mask, part.rank_key AS {name}_key, part.ways AS {name}_ways\n"
            f"FROM {earlier} AS earlier\nJOIN {source} AS part ON {joining}"
            + (f"\nWHERE {self.only[name]}" if name in self.only else "")
        )

    def _flush_suits(self, last: str) -> str:
        """Those in which the last two cards can complete a flush that some clause looks at."""
        reaches = ["0"]
        for clause in self.deal.clauses:
            for holder in clause.holders or [""]:
                names, known = self.deal.sources([holder], clause.places)
                if last in names and not isinstance(clause, Count | InRange):
                    masks = [f"{name}_mask" for name in names if name != last]
                    reaches.append(f"_core.flush_suits({' | '.join([*masks, f'{known}::BIGINT'])})")
        return " | ".join(dict.fromkeys(reaches))


def _own_test(clause: Clause) -> str:
    assert isinstance(clause, Count | InRange)
    return f"({counted_in('mask', clause) if isinstance(clause, Count) else in_range('mask', clause.masks)})"


def _sees_suits(clause: Clause) -> bool:
    """Whether it needs more of two cards than their ranks, and whether they complete a flush."""
    match clause:
        case Count():
            # A pattern's combo may repeat a card that is dealt, so it can be counted only on its own.
            return bool(clause.places) or clause.cards != (clause.cards & SUIT_MASK) * ALL_TWOS
        case InRange():
            return not _ignores_suits(dict.fromkeys(clause.masks, 1))
        case Holds():
            return clause.holding not in MADE
    return isinstance(clause, Texture)


def _ignores_suits(weights: Weights) -> bool:
    sizes = Counter((*(card[0] for card in cards_in(mask)), weight) for mask, weight in weights.items())
    suits = len(SUITS)
    return all(size == (comb(suits, 2) if high == low else suits**2) for (high, low, _), size in sizes.items())
