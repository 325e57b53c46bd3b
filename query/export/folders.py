"""Export to a folder, with one Parquet or CSV file per view."""

from pathlib import Path

from sqlalchemy import Table

from pokerdb.query.export.source import Source, check_free
from pokerdb.query.staging import check_not_open, staged, staging_folder
from pokerdb.query.wording import quoted
from pokerdb.schema.errors import InputError
from pokerdb.schema.storage.literals import literal
from pokerdb.schema.storage.scratch import replace_file


class FolderTarget:
    def __init__(self, typed: str, extension: str, views: list[Table], force: bool) -> None:
        self.name = typed
        self._folder = Path(typed).expanduser()
        self._extension = extension
        self._files = {f"{view.name}.{extension}": view for view in views}
        self._force = force
        suffix = self._folder.suffix.lower()
        if not self._folder.is_dir():
            if suffix in (".db", ".sqlite", ".sqlite3"):
                raise InputError(f"{quoted(typed)} looks like a SQLite file. Write it as a URL: sqlite:///{typed}")
            if not typed or self._folder.exists() or suffix in (".csv", ".parquet", ".duckdb", ".xlsx"):
                raise InputError(f"{quoted(typed)} is not a folder. Name a folder, which gets one file per view.")
        self._check_free()

    def write(self, source: Source) -> None:
        if not self._folder.is_dir():
            with staged(self._folder) as folder:
                folder.mkdir()
                self._write_files(source, folder)
            return
        with staging_folder(self._folder) as folder:
            self._write_files(source, folder)
            self._check_free()
            for name in self._files:
                replace_file(folder / name, self._folder / name)

    def _check_free(self) -> None:
        for path in (self._folder / name for name in self._files):
            if path.is_dir():
                raise InputError(f"{path} is a folder, where a file would go. Move it, or export elsewhere.")
            if self._force:
                check_not_open(path)
        if not self._force:
            check_free([name for name in self._files if (self._folder / name).exists()], self.name)

    def _write_files(self, source: Source, folder: Path) -> None:
        for name, view in self._files.items():
            source.advance(view, 0)
            options = "FORMAT csv, HEADER"
            if self._extension == "parquet":
                comments = {"comment": view.comment} | {f"comment:{column.name}": column.comment for column in view.c}
                options = f"FORMAT parquet, COMPRESSION zstd, KV_METADATA {literal(comments)}"
            source.connection.execute(f"COPY (FROM {view.name}) TO ? ({options})", [str(folder / name)])
            source.advance(view, source.rows[view.name])
