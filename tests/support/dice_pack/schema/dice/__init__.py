"""An optional pack for tests."""

from pokerdb.schema.packs import Pack

PACK = Pack(version=1)
