"""Imports run one way, and those that the manual shows work."""

import ast
import re
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path
from pkgutil import resolve_name

import pytest

ROOT = Path(__file__).parents[1]

# A module imports only from its own layer and earlier ones. The longest matching name decides.
LAYERS = [
    "headgen.core",
    "headgen.language",
    "headgen.wordnet",
    "headgen.models",
    "headgen.seq2seq",
    "headgen.article",
    "headgen.headline",
    "headgen.samples",
    "headgen.corpus",
    "headgen.meaning",
    "headgen.topics",
    "headgen.checks",
    "headgen.selectors",
    "headgen.realizers",
    "headgen.plugins",
    "headgen.settings",
    "headgen.hindi",
    "headgen.pipeline",
    "headgen.grid",
    "headgen.evaluation",
    "headgen.batch",
    "headgen.studies",
    "headgen.training",
    "headgen.figures",
    "headgen.report",
    "headgen.notebook",
    "headgen.ui.launch",
    "headgen.cli",
    "headgen.ui",
    "headgen",
    "pages",
    "streamlit_app",
]


def is_within(name, package):
    return f"{name}.".startswith(f"{package}.")


def layer(name):
    return LAYERS.index(max((each for each in LAYERS if is_within(name, each)), key=len))


def imported_names(source):
    """In full, and inside functions too: `from a import b` gives "a.b"."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, "Write imports in full."
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@cache
def imports():
    """Each module of the product, with each name that it imports."""
    files = [*ROOT.glob("headgen/**/*.py"), *ROOT.glob("pages/*.py"), ROOT / "streamlit_app.py"]
    return [
        (".".join(file.relative_to(ROOT).with_suffix("").parts), name)
        for file in files
        for name in imported_names(file.read_text(encoding="utf-8"))
    ]


def names_in_manual():
    pages = [ROOT / "README.md", *ROOT.glob("docs/**/*.md")]
    text = "\n".join(page.read_text(encoding="utf-8") for page in pages)
    statements = "\n".join(re.findall(r"^from headgen\S* import .+", text, re.MULTILINE))
    return sorted({*imported_names(statements), *re.findall(r"\bheadgen(?:\.\w+)+", text)})


def test_imports_run_one_way():
    upward = [
        (module, name)
        for module, name in imports()
        if is_within(name, "headgen") and name != "headgen.__version__"
        if layer(name) > layer(module)
    ]
    assert upward == []


def test_no_modules_import_each_other():
    modules = {module for module, _ in imports()}
    needs = {module: set() for module in modules}
    for module, name in imports():
        needs[module] |= {name, name.rpartition(".")[0]} & modules
    assert set(TopologicalSorter(needs).static_order()) == modules  # it raises on a circle


def test_only_the_dashboard_imports_streamlit():
    importers = {module for module, name in imports() if is_within(name, "streamlit")}
    dashboard = ("headgen.ui.", "pages.", "streamlit_app")
    assert importers
    assert [module for module in importers if not module.startswith(dashboard)] == []


@pytest.mark.parametrize("name", names_in_manual())
def test_a_name_that_the_manual_shows_can_be_imported(name):
    assert resolve_name(name) is not None
