"""A worker's answers to its owner's requests: to load or run a script, or to build a scene."""

import importlib
import io
import json
import random
import signal
import sys
from typing import Any, Callable

from . import _sources
from ._call import Call, parameters_of
from .age import Age
from .client._visit import Visit
from .player import Player
from .ui._browsing import Browsing
from .world import World

LONGEST_OUTPUT = 16_000
OUT_OF_TIME = "the handler ran past its budget of CPU time"


class OutOfTime(BaseException):
    """Not an Exception, so that a script's `except Exception` lets it through."""


class Printed(io.StringIO):
    def write(self, text: str) -> int:
        super().write(text[:max(LONGEST_OUTPUT - self.tell(), 0)])
        return len(text)


class Script:
    visit: Visit | Browsing

    def __init__(self) -> None:
        self.age: Age[Any] = Age()
        self.globals = _sources.Globals()
        self.takes: dict[tuple[str, str], int | None] = {}
        self.spent = False

    def load(self, sources: dict[str, str]) -> dict[str, Any]:
        ages = [value for value in vars(_sources.load(sources, "server")).values() if isinstance(value, Age)]
        if len({id(age) for age in ages}) != 1:
            raise ValueError("server.py must make one Age, as in `age = Age(MyState)`")
        self.age = ages[0]
        self.globals = _sources.Globals()
        self.takes = {key: parameters_of(*handler) for key, handler in self.age._handlers.items()}
        return {
            "values": [{"name": name, **vars(each)} for name, each in self.age._state._declarations.items()],
            "handlers": [{"event": event, "target": target, "where": where}
                         for (event, target), (_, where) in self.age._handlers.items()],
        }

    def call(self, given: dict[str, Any], cpu: float) -> dict[str, Any]:
        key = (given["event"], given["target"])
        handler = self.age._handlers[key][0]
        call = Call(given, self.age._handlers)
        call.players = {name: Player(call, name) for name in given["players"]}
        concerned = [call.players[given["player"]]] if given["player"] is not None else []
        arguments = [World(call, self.age._state), *concerned, *given["arguments"]]
        if "random" in _sources.imported:
            random.seed(given["seed"])
        signal.setitimer(signal.ITIMER_PROF, cpu)
        try:
            handler(*arguments[:self.takes[key]])
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
            overran, changed = self.spent, self.globals.changed()
            self.spent = overran or changed is not None
        if overran:
            raise OutOfTime(OUT_OF_TIME)
        if changed:
            raise RuntimeError(f"the handler changed the global {changed!r}. Globals are not kept: "
                               "declare it in the age's State")
        return {"effects": call.effects()}

    def serve_client(self, request: dict[str, Any]) -> dict[str, Any]:
        signal.setitimer(signal.ITIMER_PROF, request["cpu"])
        # This one's signal ends the worker, even in a loop that Python cannot interrupt.
        signal.setitimer(signal.ITIMER_VIRTUAL, 3 * request["cpu"])
        try:
            if "client" in request:
                self.visit = Visit(request["client"])
            elif "menu" in request:
                self.visit = Browsing(request["menu"])
            result = self.visit.turn(request["turn"]) if "turn" in request else self.visit.declarations()
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        if self.spent:
            raise OutOfTime(OUT_OF_TIME)
        return result

    def run_out(self, _signal: int, _frame: Any) -> None:
        self.spent = True
        raise OutOfTime(OUT_OF_TIME)

    def answer(self, text: bytes) -> bytes:
        request = json.loads(text)
        sys.stdout = sys.stderr = printed = Printed()
        reply: dict[str, Any] = {}
        trace = ""
        try:
            if "make" in request:
                return make_files(request["make"], request["main"])
            if "load" in request:
                reply["result"] = self.load(request["load"])
            elif "call" in request:
                reply["result"] = self.call(request["call"], request["cpu"])
            else:
                reply["result"] = self.serve_client(request)
        except BaseException as error:
            self.spent = self.spent or isinstance(error, MemoryError)
            reply["error"], trace = _sources.explain(error)
        reply.update(printed=printed.getvalue() + trace[:LONGEST_OUTPUT], spent=self.spent)
        return json.dumps(reply, ensure_ascii=False).encode(errors="replace")


def make_files(sources: dict[str, str], main: str) -> bytes:
    random.seed(0)
    module = _sources.load(sources, main)
    if main in ("files", "images"):
        files = getattr(module, main, None)
        if not isinstance(files, dict) or not all(isinstance(each, bytes) for each in files.values()):
            raise ValueError(f"{main}.py must make a dict named `{main}`, from paths to the bytes of files")
    elif isinstance(scene := getattr(module, "scene", None), sys.modules["sheaf.kit"].Scene):
        files = {**scene.files, "scene.glb": scene.to_glb()}
    else:
        raise ValueError(f"{main}.py must make a Scene of sheaf.kit, and name it `scene`")
    parts = (part for path, data in files.items() for part in (str(path).encode(), data))
    return b"".join([b"made", *(len(part).to_bytes(4, sys.byteorder) + part for part in parts)])


def prepare(for_scenes: bool) -> Callable[[bytes], bytes]:
    """Runs before any worker is forked: a worker can read no file, so all it may import is loaded now."""
    for name in (*_sources.STANDARD, "ast", "warnings", *(["sheaf.kit.sounds"] if for_scenes else [])):
        importlib.import_module(name)
    script = Script()
    signal.signal(signal.SIGPROF, script.run_out)
    return script.answer
