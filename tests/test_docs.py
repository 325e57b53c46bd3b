"""The examples in the README and the docs run, and print what the pages show."""

import re
import shlex
from pathlib import Path

import generate
import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language):
    return [
        pytest.param(block, id=f"{page.stem}-{number}")
        for page in PAGES
        for number, block in enumerate(re.findall(rf"(?ms)^```{language}\n(.*?)^```", page.read_text("utf-8")), 1)
    ]


@pytest.mark.parametrize("block", blocks("console"))
def test_a_command_prints_what_is_shown(cli, block):
    """A line of three dots stands for any lines."""
    for command, shown in re.findall(r"(?m)^\$ pokerdb (.*)\n((?:(?!\$ ).*\n)*)", block):
        reply = cli(*shlex.split(command))
        pattern = "".join("(?:.*\n)*" if line == "..." else re.escape(line + "\n") for line in shown.splitlines())
        assert re.fullmatch(pattern, reply.out + reply.err), f"pokerdb {command}\n{reply.out}{reply.err}"


@pytest.mark.parametrize("block", blocks("sql"))
def test_a_query_gives_values_and_the_figure_that_its_comment_opens_with(sql, block):
    for query in filter(str.strip, re.split(r"(?m);$", block)):
        values = [value for row in sql(query) for value in row.values() if value is not None]
        assert values, query
        for figure in re.findall(r"(?m)^-- ([\d,]+) ", query):
            assert int(figure.replace(",", "")) in values


@pytest.mark.parametrize("block", blocks("python"))
def test_a_program_has_assertions_and_they_hold(db_path, monkeypatch, block):
    assert re.search(r"(?m)^ *assert ", block)
    monkeypatch.setenv("POKERDB_PATH", str(db_path))
    exec(block, {})


@pytest.mark.parametrize(
    "command",
    [
        each
        for page in (PAGES[0], ROOT / "docs" / "games.md")
        for each in re.findall(r"`pokerdb (ask [^`]*)` \|", page.read_text("utf-8"))
    ],
)
def test_a_table_of_example_questions_is_answered(cli, command):
    assert cli(*shlex.split(command), "--format", "json").json["rows"]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_a_command_is_quoted_as_powershell_and_cmd_need(page):
    for command in re.findall(r"(?m)(?:^|^\$ |`)pokerdb ([a-z]+ [^`\n]*)", page.read_text("utf-8")):
        assert not re.search(r"(?:^| )['@<]", re.sub(r'"[^"]*"', '""', command)), command


def range_terms():
    """Each term in the notation's table of ranges, with the combos that the page gives it."""
    for terms, counts in re.findall(
        r"(?m)^\| (`.*`) \| .* \| ([\d, ]+) \|$", (ROOT / "docs/notation.md").read_text("utf-8")
    ):
        terms, counts = re.findall("`(.*?)`", terms), [int(count.replace(",", "")) for count in counts.split(", ")]
        yield from zip(terms, counts if counts[1:] else counts * len(terms), strict=True)


@pytest.mark.parametrize(("term", "combos"), list(range_terms()))
def test_a_range_term_has_the_combos_that_the_notation_claims(db, sql, term, combos):
    assert db.combos(term).rows[0]["count"] == sql("FROM ask_combos(?)", term)[0]["count"] == combos


def test_the_generated_pages_are_up_to_date(db_path):
    stale = [path.name for path, text in generate.pages(db_path).items() if path.read_text("utf-8") != text]
    assert not stale, "run python docs/generate.py"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere_and_the_readme_lists_the_page(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", linked.read_text("utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
    assert page.name == "README.md" or f"(docs/{page.name})" in PAGES[0].read_text("utf-8")


def test_ci_calls_the_readmes_test_command():
    command = 'pip install -e ".[test]" && pytest'
    assert command in PAGES[0].read_text("utf-8")
    assert command in (ROOT / ".ci" / "run").read_text("utf-8")
