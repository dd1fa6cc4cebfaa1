"""The solver and the cheats of every built-in family are laid out in the same way."""

import ast
import inspect
from importlib import import_module

import pytest

from pagym.agents import Cheat
from pagym.registry import BUILT_IN

pytestmark = pytest.mark.parametrize("package", [f"pagym.baselines.{family}" for family in BUILT_IN])


def test_solver_defines_the_reference(package):
    assert import_module(f"{package}.solver").Reference.__module__ == f"{package}.solver"


def test_cheats_lists_the_cheats(package):
    assert {type(cheat) for cheat in import_module(f"{package}.cheats").CHEATS} == {Cheat}


def test_the_package_itself_holds_only_a_one_line_docstring(package):
    (line,) = inspect.getsource(import_module(package)).splitlines()
    assert ast.get_docstring(ast.parse(line))
