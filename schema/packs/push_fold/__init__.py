"""The heads-up push/fold equilibrium for short stacks."""

from pokerdb.schema.packs import Pack

PACK = Pack(version=1, needs=("holdem", "notation"))
