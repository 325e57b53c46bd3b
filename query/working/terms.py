"""A count as a sum of products, each factor with its meaning."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from math import comb, prod
from typing import NamedTuple

from pokerdb.query.answer import Answer
from pokerdb.query.rows import Row


class Factor(NamedTuple):
    formula: str
    value: float
    meaning: str


class Term(NamedTuple):
    factors: Sequence[Factor]
    case: str = ""
    sign: int = 1

    @property
    def formula(self) -> str:
        return " * ".join(factor.formula for factor in self.factors) or "1"

    @property
    def row(self) -> Row:
        working = " * ".join(f"{factor.formula} {factor.meaning}".strip() for factor in self.factors)
        count = self.sign * prod(factor.value for factor in self.factors)
        return {"case": self.case, "working": working, "formula": self.formula, "count": count}


def number(value: float, meaning: str = "") -> Factor:
    return Factor(f"{Decimal(f'{value:.15g}'):f}" if isinstance(value, float) else str(value), value, meaning)


def chosen(among: int, taken: int, meaning: str = "") -> Factor:
    return Factor(str(among) if taken == 1 else f"C({among},{taken})", comb(among, taken), meaning)


def repeated(factor: Factor, times: int, meaning: str) -> Factor:
    return Factor(Term([factor] * times).formula, factor.value**times, meaning)


def less(whole: Sequence[Factor], part: Factor, meaning: str) -> Factor:
    return Factor(f"({Term(whole).formula} - {part.formula})", Term(whole).row["count"] - part.value, meaning)


def formula_of(terms: Iterable[Term]) -> str:
    return "".join(f" {'+' if term.sign > 0 else '-'} {term.formula}" for term in terms).removeprefix(" + ") or "0"


def add_working(answer: Answer, terms: Sequence[Term], why: bool) -> None:
    answer.summary["formula"] = formula_of(terms)
    if why:
        add_cases(answer, [term.row for term in terms])


def add_cases(answer: Answer, cases: Iterable[Row]) -> None:
    """Each has a `case` and its `count`."""
    answer.input["why"] = True
    answer.tables["why"] = [{"case": "", "working": "", "formula": None} | case for case in cases]
