"""The grammar as rows, and the macros that read typed text with them. It is quick to fill, so it changes freely."""

from pokerdb.schema.packs import Pack

PACK = Pack(version=None, default=True, needs=("holdem", "draw"))
