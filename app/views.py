"""Each public view as a SQLAlchemy Table, under its own name, for use with `pokerdb.engine()`.

from pokerdb.views import hand_frequencies
"""

from sqlalchemy import Table

from pokerdb.schema.storage.definitions import public_views

__all__ = list(public_views())


def __getattr__(name: str) -> Table:
    if name not in __all__:
        raise AttributeError(f"There is no view {name!r}. The views are {', '.join(__all__)}.")
    return public_views()[name]


def __dir__() -> list[str]:
    return __all__
