"""Short deck under both rules: hold'em with the twos to fives out of the deck, and other rank tables."""

from pokerdb.schema.packs import Pack

PACK = Pack(version=1)
