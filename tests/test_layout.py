"""The source's imports against its layers and against pyproject.toml."""

import ast
import re
import sys
import tomllib
from graphlib import TopologicalSorter
from importlib.metadata import packages_distributions

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support.deployment import ROOT
from turnstate.models.extras import MODULES

LAYERS = ("schemas", "models", "worker", "api")
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())


def module_name(path):
    return re.sub(r"^api\b", "turnstate", ".".join(path.relative_to(ROOT).with_suffix("").parts)).removesuffix(
        ".__init__"
    )


def qualified(name):
    return f"turnstate.{name}" if name.partition(".")[0] in LAYERS else name


FILES = {
    qualified(module_name(path)): path
    for top in (*LAYERS, "benchmarks", "deploy", "tests")
    for path in (ROOT / top).rglob("*.py")
}
SOURCE = [name for name in FILES if name.partition(".")[0] == "turnstate"]


def imports(name):
    """All that a module imports, inside functions too."""
    for node in ast.walk(ast.parse(FILES[name].read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{name} has a relative import"
            for alias in node.names:
                yield whole if (whole := f"{node.module}.{alias.name}") in FILES else node.module


IMPORTS = {name: set(imports(name)) for name in FILES}


def layer(name):
    return FILES[name].relative_to(ROOT).parts[0]


def declared(*extras):
    lists = [PROJECT["project"]["dependencies"], *map(PROJECT["project"]["optional-dependencies"].get, extras)]
    return {canonicalize_name(Requirement(line).name) for lines in lists for line in lines}


def test_imports_run_one_way():
    order = (*LAYERS, "deploy", "tests", "benchmarks")
    edges = [(name, other) for name in FILES for other in IMPORTS[name] if other in FILES]
    assert [(name, other) for name, other in edges if order.index(layer(other)) > order.index(layer(name))] == []


def test_the_core_knows_nothing_of_kafka_or_files():
    allowed = (
        "turnstate.worker.core",
        "turnstate.models.interface",
        *(f"turnstate.schemas.{n}" for n in ("errors", "events", "outputs")),
    )
    used = {other for name in SOURCE if name.startswith(allowed[0]) for other in IMPORTS[name] if other in FILES}
    assert [name for name in used if not name.startswith(allowed)] == []


def test_no_module_imports_itself_through_others():
    TopologicalSorter({name: IMPORTS[name] & FILES.keys() for name in FILES}).prepare()  # it raises, naming the cycle


def test_all_that_is_imported_is_declared():
    providers, wanted = (
        packages_distributions(),
        declared(*PROJECT["project"]["optional-dependencies"].keys() - {"dev", "bench"}),
    )
    libraries = {other.partition(".")[0] for name in SOURCE for other in IMPORTS[name]}
    libraries -= {"turnstate", "compression", *sys.stdlib_module_names}  # `compression` is standard from Python 3.14
    assert [
        name for name in sorted(libraries) if wanted.isdisjoint(map(canonicalize_name, providers.get(name, ())))
    ] == []


def test_the_extras_are_what_their_commands_look_for():
    for extra, modules in MODULES.items():
        assert declared(extra) - declared() == set(modules)


def test_all_that_is_declared_is_pinned():
    pins = {canonicalize_name(line.partition("==")[0]) for line in (ROOT / "constraints.txt").read_text().splitlines()}
    assert declared(*PROJECT["project"]["optional-dependencies"]) - pins == set()


def test_the_wheel_has_every_package_and_data_file():
    setuptools = PROJECT["tool"]["setuptools"]
    folders = {qualified(module_name(FILES[name].with_name("__init__.py"))): FILES[name].parent for name in SOURCE}
    assert sorted(setuptools["packages"]) == sorted(folders)
    shipped = {
        path
        for name, globs in setuptools["package-data"].items()
        for glob in globs
        for path in folders[name].glob(glob)
    }
    data = {path for top in LAYERS for path in (ROOT / top).rglob("*") if path.is_file()}
    assert [path for path in data - shipped if path.suffix not in (".py", ".pyc", ".md")] == []
