"""Files to build on: a cheap one, and release 1's real one."""

import io
import os
import shutil
import subprocess
import tarfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

import cheap_build
import pytest
from processes import POKERDB, python, wait_for

from pokerdb.builder import publish as publishing
from pokerdb.builder.kernels import THREADS
from pokerdb.cli.main import run

RELEASE_1 = "43b589d"


@pytest.fixture(scope="session")
def format_1(tmp_path_factory):
    """Built by release 1's own code, on another number of threads. POKERDB_TEST_FORMAT_1 names one to reuse."""
    if given := os.environ.get("POKERDB_TEST_FORMAT_1"):
        return Path(given)
    folder = tmp_path_factory.mktemp("release-1")
    for tree, place in {"app": "", "builder": "builder", "query": "query", "schema": "schema"}.items():
        archive = subprocess.check_output(["git", "archive", f"{RELEASE_1}:{tree}"], cwd=Path(__file__).parents[2])
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extraction_filter = getattr(tarfile, "data_filter", None)
            files.extractall(folder / "pokerdb" / place)
    settings = {"PYTHONPATH": str(folder), "NUMBA_NUM_THREADS": "4" if THREADS == 3 else "3"}
    with python(*POKERDB, "build", "--db", folder / "poker.duckdb", env=settings, cwd=folder) as build:
        assert build.wait() == 0, build.stderr.read()
    return folder / "poker.duckdb"


@pytest.fixture(scope="session")
def cheap_patches():
    return cheap_build.patches()


@contextmanager
def applied(patches):
    with ExitStack() as stack:
        for patch in patches:
            stack.enter_context(patch)
        yield


@pytest.fixture(scope="session")
def original(tmp_path_factory, cheap_patches):
    path = tmp_path_factory.mktemp("cheap") / "poker.duckdb"
    with applied(cheap_patches):
        publishing.build(path)
    return path


@pytest.fixture
def new(tmp_path, cheap_patches):
    """A path with no file yet, where builds in this process are cheap."""
    (tmp_path / "data").mkdir()
    with applied(cheap_patches):
        yield tmp_path / "data" / "poker.duckdb"


@pytest.fixture
def old(new, original):
    return shutil.copy(original, new)


@pytest.fixture
def command(capsys):
    return lambda path, *arguments: (run([*arguments, "--db", str(path)]), *capsys.readouterr())


@pytest.fixture
def start(tmp_path):
    """Starts `pokerdb ARGUMENTS` with the cheap build, and returns once that has reached the stage `until`."""
    with ExitStack() as running:

        def started(path, *arguments, until=None, **options):
            line = (cheap_build.__file__, tmp_path, until, *arguments, "--db", path)
            process = running.enter_context(python(*line, **options))
            if until:
                wait_for((tmp_path / "paused").exists, process)
            return process

        yield started
