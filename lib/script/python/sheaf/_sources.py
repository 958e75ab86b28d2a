"""Importing a writer's files from memory, and pointing at their lines.

Refusing other imports here gives a clear message. It is the worker's seccomp filter that keeps a script in.
"""

import builtins
import copy
import importlib
import importlib.abc
import importlib.machinery
import linecache
import sys
import traceback
from types import ModuleType
from typing import Any, Sequence

STANDARD = ("__future__", "abc", "array", "base64", "bisect", "cmath", "collections", "collections.abc",
            "colorsys", "contextlib", "copy", "dataclasses", "decimal", "difflib", "enum", "fractions",
            "functools", "heapq", "itertools", "json", "math", "numbers", "operator", "random", "re",
            "statistics", "string", "struct", "textwrap", "typing", "unicodedata", "zlib")

imported: set[str] = set()
_files: dict[str, str] = {}
_modules: list[ModuleType] = []


def _path_of(name: str) -> str | None:
    stem = name.replace(".", "/")
    return next((path for path in (f"{stem}/__init__.py", f"{stem}.py") if path in _files), None)


def _is_folder(name: str) -> bool:
    return any(path.startswith(name.replace(".", "/") + "/") for path in _files)


def _import(name: str, scope: Any = None, local: Any = None, names: Any = (), level: int = 0) -> ModuleType:
    top = name.partition(".")[0]
    if level == 0 and top not in (*STANDARD, "sheaf") and not _path_of(top) and not _is_folder(top):
        raise ImportError(f"a script cannot import {name}")
    imported.add(top)
    return builtins.__import__(name, scope, local, names, level)


class _Importer(importlib.abc.Loader):
    def find_spec(self, name: str, path: Sequence[str] | None,
                  target: ModuleType | None = None) -> importlib.machinery.ModuleSpec | None:
        if not _path_of(name) and not _is_folder(name):
            return None
        return importlib.machinery.ModuleSpec(name, self, is_package=_is_folder(name))

    def exec_module(self, module: ModuleType) -> None:
        if path := _path_of(module.__name__):
            _modules.append(module)
            vars(module)["__builtins__"] = {**vars(builtins), "__import__": _import}
            exec(compile(_files[path], path, "exec"), vars(module))


def load(sources: dict[str, str], main: str) -> ModuleType:
    for path, text in sources.items():
        _files[path] = text.removeprefix("\ufeff")
        linecache.cache[path] = (len(text), None, _files[path].splitlines(True), path)
        # A writer's own module goes before one that the worker happens to have loaded.
        if (name := path.removesuffix(".py").partition("/")[0]) not in (*STANDARD, "sheaf"):
            sys.modules.pop(name, None)
    sys.meta_path[:] = [_Importer()]
    return importlib.import_module(main)


def calling_line() -> str:
    """The innermost of the writer's lines that is running, as `server.py:14`."""
    lines = ((frame.f_code.co_filename, line) for frame, line in traceback.walk_stack(sys._getframe()))
    return next((f"{path}:{line}" for path, line in lines if path in _files), "")


def explain(error: BaseException) -> tuple[str, str]:
    """One line that says what went wrong and where, and a traceback of the writer's lines."""
    frames = [frame for frame in traceback.extract_tb(error.__traceback__, -200) if frame.filename in _files]
    cause = f"{type(error).__name__}: {error}".removesuffix(": ")[:2000]
    if isinstance(error, SyntaxError) and error.filename in _files:
        return f"{error.filename}:{error.lineno}: {error.msg}", ""
    if not frames:
        return cause, ""
    return f"{frames[-1].filename}:{frames[-1].lineno}: {cause}", "".join(traceback.format_list(frames[-20:]))


class Globals:
    """Notices a change to the writer's module globals, which a worker shares between instances."""

    def __init__(self) -> None:
        self._kept = [(vars(module), dict(vars(module)), self._copies(vars(module))) for module in _modules]

    @staticmethod
    def _copies(scope: dict[str, Any]) -> dict[str, Any]:
        def plain(value: Any) -> Any:
            if isinstance(value, dict):
                return {key: plain(item) for key, item in value.items()}
            if isinstance(value, list):
                return [plain(item) for item in value]
            return copy.copy(value) if isinstance(value, (set, bytearray)) else value

        return {name: plain(value) for name, value in scope.items()
                if isinstance(value, (dict, list, set, bytearray)) and not name.startswith("__")}

    def changed(self) -> str | None:
        for scope, bound, copies in self._kept:
            for name, value in scope.items():
                if not name.startswith("__") and (
                        name not in bound or value is not bound[name] or copies.get(name, value) != value):
                    return name
        return None
