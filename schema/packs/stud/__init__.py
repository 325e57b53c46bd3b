"""Seven-card stud, stud hi-lo and razz."""

from pokerdb.schema.packs import Pack

PACK = Pack(version=1)
