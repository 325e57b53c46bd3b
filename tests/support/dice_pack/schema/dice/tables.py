from sqlalchemy import BigInteger

from pokerdb.schema.storage.definitions import column, public_view, stored_table

FACES = stored_table("faces", "The faces of a die.", column("face", BigInteger, "Its pips.", key=True))

public_view("die", "The faces of a die.", column("face", BigInteger, "Its pips.", key=True))
