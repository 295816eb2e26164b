"""The manual's examples run, and its lists are complete."""

import doctest
import re
import shlex
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from pathlib import Path

import pytest
import yaml

from game import Game
from game.catalog.catalog import standard_catalog
from game.catalog.components import Ability, Tile
from game.catalog.modules import domains
from game.catalog.vocabulary import DOMAINS
from game.cli import main
from game.core.schema import read
from game.rules.steps import STEPS, Decision
from game.session.position import position_schema
from game.session.profile.settings import Settings
from game.session.setup import SeatSetup, Setup

ROOT = Path(__file__).parent.parent
PAGES = sorted([ROOT / "README.md", *(ROOT / "docs").glob("*.md")])


def text(page):
    return (ROOT / "docs" / page).read_text(encoding="utf-8")


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text(page), re.MULTILINE | re.DOTALL)


@pytest.fixture
def with_its_files(page, tmp_path, monkeypatch):
    """A YAML block that starts with a file's name is that file."""
    monkeypatch.chdir(tmp_path)
    for block in blocks(page, "yaml"):
        if name := re.match(r"# (\S+\.yaml)\n", block):
            (tmp_path / name[1]).write_text(block, encoding="utf-8")


@pytest.mark.parametrize("page", ["api.md", "files.md", "components.md", "house-rules.md", "computer-players.md"])
def test_python_examples(page, with_its_files):
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks(page, "pycon")), {}, page, page, 0)
    result = doctest.DocTestRunner(verbose=False).run(examples)
    assert result.attempted and not result.failed


@pytest.mark.parametrize(
    ("page", "block"),
    [(page, block) for page in ("command-line.md", "house-rules.md") for block in blocks(page, "console")],
    ids=lambda value: value.split()[2] if value.startswith("$") else value,
)
def test_command_line_examples(page, block, with_its_files):
    status = 0
    for command, expected in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE):
        with redirect_stdout(StringIO()) as output, redirect_stderr(output):
            if command == "echo $?":
                print(status)
                status = 0
            else:
                assert status == 0
                status = main(shlex.split(command)[1:])
        assert doctest.OutputChecker().check_output(expected, output.getvalue(), doctest.ELLIPSIS), output.getvalue()
    assert status == 0


def test_the_example_buildings_are_the_real_ones():
    shown = read(dict[str, Tile], yaml.safe_load(blocks("components.md", "yaml")[0])["buildings"], DOMAINS)
    assert shown == {number: standard_catalog().buildings[number] for number in ("210", "301", "402")}


def test_the_notation_tables_give_every_decision_and_its_verbs():
    tables = text("api.md").partition("### Main decisions")[2].partition("\n## ")[0]
    rows = re.findall(r"^\| `(\w+)` \| (.*?) \|", tables, re.MULTILINE)
    verbs = {kind: {"skip", *re.findall(r"`(\w+)[^`]*`", commands)} for kind, commands in rows}
    assert set(verbs) == {kind for kind, step in STEPS.items() if issubclass(step, Decision)}
    for file in (ROOT / "tests" / "games").glob("*.yaml"):
        for move in Game.load(file).history:
            assert {command.verb for command in move.options} <= verbs[move.before.steps[-1].kind]


def test_every_key_and_word_is_explained():
    def missing(page, *groups):
        return [word for group in groups for word in group if f"`{word}`" not in text(page)]

    snapshot = Game.new({}).snapshot()
    keys = (kind.__dataclass_fields__ for kind in (Setup, SeatSetup, position_schema()))
    assert missing("api.md", snapshot, snapshot["seats"][0], snapshot["seats"][0]["score"], *keys) == []
    assert missing("files.md", Settings.__dataclass_fields__) == []
    assert missing("components.md", domains()["effect"], domains()["modifier"], Ability.__dataclass_fields__) == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    broken = []
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text(page)):
        target = page.parent / name if name else page
        headings = re.findall(r"^#+ (.*)", text(target), re.MULTILINE) if anchor and target.exists() else []
        if not target.exists() or anchor not in (
            "",
            *(re.sub(r"[^\w-]", "", h.lower().replace(" ", "-")) for h in headings),
        ):
            broken.append(f"{name}#{anchor}")
    assert broken == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_files_and_tools_that_it_names_exist(page):
    paths = re.findall(r"[` ]((?:game|tests|build_tools|data|assets)/[\w/.-]*)[` \n]", text(page))
    tools = [name.replace(".", "/") for name in re.findall(r"-m ((?:build_tools|tests)\.[\w.]+)", text(page))]
    examples = ("data/text/pl", "assets/source/buildings/216.svg")
    real = [path for path in (*paths, *tools) if not path.startswith(examples) and not re.search("[A-Z]", path)]
    assert [path for path in real if not (ROOT / path).exists() and not (ROOT / f"{path}.py").exists()] == []


def test_the_example_module_works(tmp_path):
    (tmp_path / "rainfall").mkdir()
    for block in (*blocks("extending.md", "python"), *blocks("extending.md", "yaml")):
        if name := re.match(r"# (rainfall/\S+)\n", block):
            (tmp_path / name[1]).write_text(block, encoding="utf-8")
    program = """
import rainfall
from game import Game
from game.rules.install import install
install(rainfall.MODULE)
from game.ui.reference.extensions import all_contents
wet, dry = (Game.new({"seed": 1, "modules": on}).snapshot()["seats"][0]["water"] for on in (["rainfall"], []))
print(wet - dry, "module.rainfall" in all_contents())
"""
    done = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert done.stdout.endswith("1 True\n"), done.stderr


@pytest.mark.parametrize(
    "file", sorted((ROOT / "build_tools" / "pictures" / "showcase").iterdir()), ids=lambda file: file.stem
)
def test_the_games_in_the_pictures_still_open(file):
    assert main(["check", str(file)]) == 0
