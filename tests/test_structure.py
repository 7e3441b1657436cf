"""What docs/architecture.md promises, beyond the layers that import-linter checks."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

import grimp

import gm


def test_no_module_is_in_an_import_circle():
    graph = grimp.build_graph("gm", "engine", "prompts", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) > 200


def test_no_question_holds_a_closure():
    handlers = []
    for path in Path(gm.__file__).parent.rglob("*.py"):
        tree = ast.parse(path.read_bytes())
        functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)]
        nested = {
            inner.name for outer in functions for inner in functions if inner is not outer and inner in ast.walk(outer)
        }
        for call in ast.walk(tree):
            if isinstance(call, ast.Call) and getattr(call.func, "id", "") in ("do", "hear"):
                handlers.append(call.args[0])
                assert not any(isinstance(argument, ast.Lambda) for argument in call.args), path
                assert not {getattr(argument, "id", "") for argument in call.args} & {*nested, "context", "self"}, path
    assert len(handlers) > 50
