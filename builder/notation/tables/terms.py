"""Every spelling of every range term."""

from pokerdb.builder.tables import Advance, Tables, from_rows
from pokerdb.schema.cards import COMBO_IDS
from pokerdb.schema.notation.terms import every_term
from pokerdb.schema.packs.notation.tables.terms import RANGE_TERMS

STAGE = "Spelling the ranges"
EFFORT = 0.6


def count(advance: Advance) -> Tables:
    terms = [(spelling, [COMBO_IDS[combo] for combo in term.combos]) for spelling, term in every_term()]
    yield from_rows(RANGE_TERMS, sorted(terms))
