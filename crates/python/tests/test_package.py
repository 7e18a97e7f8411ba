import doctest
import inspect
import re
import subprocess
import sys
from pathlib import Path

import pytest

import boardgames
import boardgames.gymnasium
import boardgames.pettingzoo

ROOT = Path(__file__).parents[3]


@pytest.mark.parametrize("page", ["docs/python.md", "crates/python/README.md"])
def test_the_docs_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks, names = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL), {}
    assert blocks
    for block in blocks:
        exec(block, names)  # noqa: S102


@pytest.mark.parametrize("module", [boardgames, boardgames.gymnasium, boardgames.pettingzoo])
def test_all_that_is_public_has_a_docstring(module):
    assert doctest.testmod(module).failed == 0
    items = [getattr(module, name) for name in module.__all__ if name not in ("__version__", "Agent")]
    classes = [vars(item) for item in items if inspect.isclass(item)]
    members = [member for names in classes for name, member in names.items() if not name.startswith("_")]
    assert [item for item in items + members if not item.__doc__] == []


def test_the_stubs_match_the_module(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "mypy.stubtest", "boardgames._boardgames"], check=True, cwd=tmp_path
    )


def test_the_extras_are_optional():
    script = "import sys; sys.modules['gymnasium'] = None; import boardgames; import boardgames.gymnasium"
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=False)
    assert run.stderr.endswith("boardgames.gymnasium needs Gymnasium: pip install gymnasium\n")
