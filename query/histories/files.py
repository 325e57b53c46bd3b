"""Files, folders and zips, as a stream of each hand's lines."""

import io
import lzma
import os
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple, cast
from zipfile import BadZipFile, ZipFile

from pokerdb.query.decoding import decoded
from pokerdb.query.histories.hands import Skip
from pokerdb.query.histories.sites import SITES, TABLE, other_site_in
from pokerdb.query.wording import either
from pokerdb.schema.errors import InputError

MAX_UNPACKED_BYTES = 2_000_000_000
MAX_LINE_LENGTH = 10_000
MAX_HAND_LINES = 2_000

_PIECE_BYTES = 1 << 20
_ZIP_START = b"PK"
_ZIP_FAULTS = (BadZipFile, zlib.error, lzma.LZMAError, EOFError, NotImplementedError)

Source = str | os.PathLike[str] | IO[bytes]
Opener = Callable[[], AbstractContextManager[IO[bytes]]]


class File(NamedTuple):
    name: str
    size: int
    open: Opener
    is_named: bool
    """It was given by itself, and not found in a folder or a zip."""


def name_of(source: Source) -> str:
    name = os.fspath(source) if isinstance(source, str | os.PathLike) else str(getattr(source, "name", "file"))
    return printable(name)


def find_files(source: Source) -> list[File]:
    """The file itself, or those of a folder at any depth. A zip stays shut, but is checked against the limit."""
    if isinstance(source, io.BufferedIOBase) and source.seekable():
        return [_file(name_of(source), lambda: nullcontext(cast(IO[bytes], source)), is_named=True)]
    if not isinstance(source, str | os.PathLike) or not os.fspath(source):
        raise InputError("Give each history as the path of a file, a folder or a zip, or as an open binary file.")
    with _reading(name_of(source)):
        path = Path(source).expanduser()
        if not path.is_dir():
            if path.is_fifo():
                raise InputError(f"{name_of(source)} is a pipe. Save the hands to a file first.")
            return [_file(name_of(source), _opener(path), is_named=True)]
        found = [Path(folder, name) for folder, _, names in os.walk(path, onerror=_raise) for name in names]
        return [_file(name_of(each), _opener(each), False) for each in sorted(found) if each.is_file()]


def unpacked(file: File) -> Iterator[File]:
    """The files of a zip, or else the file itself."""
    with _reading(file.name), file.open() as stream:
        if not _is_zip(stream):
            yield file._replace(open=lambda: nullcontext(stream))
            return
        with ZipFile(stream) as archive:
            for entry in archive.infolist():
                if not entry.is_dir():
                    name = f"{file.name}/{printable(entry.filename)}"
                    yield File(name, entry.file_size, partial(archive.open, entry.filename), False)


def hands_in(file: File, encoding: str | None, advance: Callable[[int], None]) -> Iterator[list[str]]:
    """Each hand's lines, and any that come before the first. Raises Skip for a file that holds no hands."""
    rest: list[str] = []
    for piece in _lines(file, encoding, advance):
        lines, start = rest + piece, 0
        for place in [place for place, line in enumerate(piece, len(rest)) if "#" in line]:
            if place > start and any(site.opening.match(lines[place]) for site in SITES):
                end = place
            elif place > start + 1 and TABLE.match(lines[place]):
                end = place - 1  # A hand whose first line is damaged must not vanish into the last.
            else:
                continue
            yield _within_limit(file, lines[start:end])
            start = end
        rest = _within_limit(file, lines[start:])
    yield rest


def _within_limit(file: File, hand: list[str]) -> list[str]:
    if len(hand) > MAX_HAND_LINES:
        raise InputError(f"{file.name} has a hand of more than {MAX_HAND_LINES:,} lines. Leave that file out.")
    return hand


def _lines(file: File, encoding: str | None, advance: Callable[[int], None]) -> Iterator[list[str]]:
    """In pieces, so that one file of any size needs little memory."""
    with _reading(file.name), file.open() as stream:
        data = _piece(stream)
        try:
            text, used, has_bom = decoded(data, file.name, encoding, any_bytes=not encoding)
        except InputError as error:
            raise Skip("not_a_history", str(error)) from None
        _check_site(file, text)
        while data:
            advance(len(data))
            *lines, rest = text.replace("\ufeff", "").replace("\r", "\n").split("\n")
            _check_lengths(file, [*lines, rest])
            yield list(filter(None, map(str.strip, lines)))
            data = _piece(stream)
            text = rest + decoded(data, file.name, used if has_bom else encoding, any_bytes=not encoding).text
        yield list(filter(None, [text.strip()]))


def _piece(stream: IO[bytes]) -> bytes:
    """It ends with a whole character: at a line's end, which in UTF-16 and UTF-32 takes more than a byte."""
    data = stream.read(_PIECE_BYTES) + stream.readline(_PIECE_BYTES)
    return data + stream.read(-len(data) % 4) if b"\0" in data[-4:] else data


def _check_site(file: File, text: str) -> None:
    if any(site.opening.search(text) for site in SITES):
        return
    ours = either(site.name for site in SITES)
    if other := other_site_in(text[:1000]):
        raise Skip("other_site", f"{file.name} is from {other}. Give text histories from {ours}.")
    if text.startswith(_ZIP_START.decode()):
        raise Skip("not_a_history", f"{file.name} is a zip within a zip. Unpack the outer one.")
    if file.name.lower().endswith(".txt"):
        _check_lengths(file, text.splitlines())
    raise Skip("not_a_history", f"{file.name} holds no hand from {ours}. Give their text histories, in English.")


def _check_lengths(file: File, lines: Iterable[str]) -> None:
    if max(map(len, lines), default=0) > MAX_LINE_LENGTH:
        raise InputError(f"{file.name} has a line past the limit of {MAX_LINE_LENGTH:,} characters. Leave it out.")


def _file(name: str, opener: Opener, is_named: bool) -> File:
    with _reading(name), opener() as stream:
        if not _is_zip(stream):
            return File(name, stream.seek(0, os.SEEK_END), opener, is_named)
        with ZipFile(stream) as archive:
            size = sum(entry.file_size for entry in archive.infolist())
    if size > MAX_UNPACKED_BYTES:
        raise InputError(
            f"{name} unpacks to {size:,} bytes, and the limit is {MAX_UNPACKED_BYTES:,}. Unpack it, or give a part."
        )
    return File(name, size, opener, is_named)


def _opener(path: Path) -> Opener:
    return lambda: path.open("rb")


def _is_zip(stream: IO[bytes]) -> bool:
    stream.seek(0)
    start = stream.read(len(_ZIP_START))
    stream.seek(0)
    return start == _ZIP_START


@contextmanager
def _reading(name: str) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except _ZIP_FAULTS as error:
        raise InputError(f"Cannot unpack {name}: {error}. Download it again, or unpack it yourself.") from error
    except (OSError, ValueError, RuntimeError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"Cannot read {name}: {cause}. Check the path and the file.") from error


def _raise(error: OSError) -> None:
    raise error


def printable(name: str) -> str:
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in name)
