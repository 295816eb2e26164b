"""What import-linter cannot see: names in text, and imports by name."""

import ast
import re
from importlib import import_module
from pathlib import Path

import pytest

from game.catalog.modules import MODULES
from game.kit.scene import Scene
from game.ui.shell import scene_class
from game.ui.table.board.render_cache import PartView

ROOT = Path(__file__).parent.parent
SOURCE = [
    file
    for folder in ("game", "data", "build_tools")
    for file in sorted((ROOT / folder).rglob("*"))
    if file.suffix in (".py", ".yaml")
    and file.parent.name != "showcase"  # Those are games, and have setups.
    and (file.parent.parent.name != "text" or file.parent.name == "en")  # A translation has every module's sentences.
]
SCENES = {file.stem for file in (ROOT / "game" / "ui" / "scenes").glob("[!_]*.py")}


def naming(pattern, files):
    return [file for file in files if re.search(pattern, file.read_text(encoding="utf-8"), re.IGNORECASE)]


@pytest.mark.parametrize("module", MODULES)
def test_only_the_list_and_the_migrations_name_a_module_outside_its_package(module):
    modules = ROOT / "game" / "rules" / "modules"
    allowed = {modules / "__init__.py", ROOT / "game" / "session" / "saving" / "migrations.py"}
    package = modules / MODULES[module].folder.relative_to(modules).parts[0]
    assert naming(module, [file for file in SOURCE if file not in allowed and package not in file.parents]) == []


def test_core_and_kit_use_no_word_of_the_game():
    files = [file for file in SOURCE if file.parent.name in ("core", "kit")]
    assert len(files) > 20 and naming(r"\b(exosuit|chronobot|warp|paradox|superproject|era)s?\b", files) == []


def test_every_scene_that_is_asked_for_exists_and_every_one_is_asked_for():
    asking = re.compile(r'(?:shell\.push|self\.push|switch_to|_scene|scene_class|scene_for\(game)(?:\(|, )"(\w+)"')
    asked = {name for file in SOURCE for name in asking.findall(file.read_text(encoding="utf-8"))}
    assert asked == SCENES
    assert all(issubclass(scene_class(name), Scene) for name in SCENES)


def test_public_functions_have_docstrings():
    """An override has its base class's. Ruff checks the functions outside classes."""
    missing = []
    for file in SOURCE:
        for kind in ast.parse(file.read_text(encoding="utf-8")).body if file.suffix == ".py" else ():
            if isinstance(kind, ast.ClassDef) and not kind.name.startswith("_"):
                module = import_module(".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"))
                bases = getattr(module, kind.name).__mro__[1:]
                bases += (PartView,) * (tuple in bases)  # A NamedTuple cannot name the protocol that it follows.
                missing += [
                    f"{module.__name__}.{kind.name}.{method.name}"
                    for method in kind.body
                    if isinstance(method, ast.FunctionDef) and not method.name.startswith("_")
                    if not ast.get_docstring(method) and not any(hasattr(base, method.name) for base in bases)
                    if not any(re.search("property|setter|overload", ast.unparse(it)) for it in method.decorator_list)
                ]
    assert missing == []
