"""Cards, classes, ranks and boards: what every game with a full deck stands on."""

from pokerdb.schema.packs import Pack

PACK = Pack(version=1, default=True, needs=())
