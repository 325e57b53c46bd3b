"""The import rules, and what an exact question may load."""

import ast
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


def imports(folder):
    for path in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                assert node.level == 0, f"{path} has a relative import"
                yield node.module


@pytest.mark.parametrize("folder", ["schema", "builder", "query"])
def test_a_layer_imports_only_itself_and_the_schema(folder):
    own = {".".join(name.split(".")[:2]) for name in imports(folder) if name.split(".")[0] == "pokerdb"}
    assert own <= {"pokerdb.schema", f"pokerdb.{folder}"}


def test_only_the_builder_and_the_sampler_import_numba():
    outside = Counter(name for folder in ("schema", "query", "app") for name in imports(folder))
    outside -= Counter(imports("query/sampling"))
    assert "numba" not in {name.split(".")[0] for name in outside}


def test_a_sample_of_the_usual_size_does_not_load_numba(db_path):
    program = (
        "import sys, pokerdb; answer = pokerdb.connect(sys.argv[1]).equity('AA', 'KK', opponents=8); "
        "assert answer.method == 'sampled' and 'numba' not in sys.modules"
    )
    done = subprocess.run([sys.executable, "-c", program, db_path], capture_output=True)
    assert done.returncode == 0, done.stderr.decode()


@pytest.mark.parametrize("question", ["full house", "15 outs", "QQ+,AK"])
def test_an_exact_question_loads_no_heavy_library(db_path, question):
    program = (
        "import sys; from pokerdb.cli.main import run; assert run(sys.argv[1:]) == 0; "
        "loaded = {'numpy', 'numba', 'sqlalchemy', 'pyarrow', 'pandas', 'jinja2'} & set(sys.modules); assert not loaded"
    )
    done = subprocess.run([sys.executable, "-c", program, "ask", question, "--db", db_path], capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
