from pokerdb.schema.packs.dice.tables import FACES

STAGE = "Rolling"
EFFORT = 0.1


def count(advance, stored):
    yield FACES, stored("SELECT DISTINCT hero::BIGINT AS face FROM _core.matchups WHERE hero BETWEEN 1 AND 6")
