"""Omaha and Omaha hi-lo: what ranks a hand on any board. It is quick to count."""

from pokerdb.schema.packs import Pack

PACK = Pack(version=1)
