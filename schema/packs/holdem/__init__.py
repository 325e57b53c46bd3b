"""Hold'em: equities, flops and improving."""

from pokerdb.schema.packs import Pack

PACK = Pack(version=1, default=True)
