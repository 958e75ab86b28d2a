"""A worker's answers to its owner's requests: to load a module, to run a handler, or to build a scene."""

import importlib
import io
import json
import random
import signal
import sys
from typing import Any, Callable

from . import _sources
from .age import Age
from .state import conform
from .world import Effects, Player, World

LONGEST_OUTPUT = 16_000


class OutOfTime(BaseException):
    """Not an Exception, so that a script's `except Exception` lets it through."""


class Script:
    def __init__(self) -> None:
        self.age: Age[Any] = Age()
        self.globals = _sources.Globals()
        self.spent = False

    def load(self, sources: dict[str, str]) -> dict[str, Any]:
        ages = [value for value in vars(_sources.load(sources, "server")).values() if isinstance(value, Age)]
        if len({id(age) for age in ages}) != 1:
            raise ValueError("server.py must make one Age, as in `age = Age(MyState)`")
        self.age = ages[0]
        self.globals = _sources.Globals()
        return {
            "values": [{"name": name, **vars(each)} for name, each in self.age._state._declarations.items()],
            "handlers": [{"event": event, "target": target, "where": where}
                         for (event, target), (_, where) in self.age._handlers.items()],
        }

    def call(self, call: dict[str, Any], before: dict[str, Any], cpu: float) -> dict[str, Any]:
        handler, where = self.age._handlers[call["event"], call["target"]]
        declarations = self.age._state._declarations
        state = object.__new__(self.age._state)
        vars(state).update({name: call["state"][name] for name in declarations})
        effects = Effects()
        players = {name: Player(name, effects) for name in call["players"]}
        arguments = [World(self.age, state, list(players.values()), effects), players.get(call["player"]),
                     call["input"]]
        signal.setitimer(signal.ITIMER_PROF, cpu)
        try:
            handler(*(argument for argument in arguments if argument is not None))
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
            overran, changed = self.spent, self.globals.changed()
            self.spent = overran or changed is not None
        if overran:
            raise OutOfTime(f"{where}: the handler ran past its budget of CPU time")
        if changed:
            raise RuntimeError(f"{where}: the handler changed the global {changed!r}. Globals are not kept: "
                               "declare it in the age's State")
        changes = {}
        for name, declaration in declarations.items():
            value, old = vars(state)[name], before[name]
            # Python holds 1, 1.0 and True to be equal, so what may hold any of them is compared as text.
            if value != old or ("any" in declaration.type and repr(value) != repr(old)):
                changes[name] = conform(name, value, declaration.type)
        return {"changes": changes, **vars(effects)}

    def run_out(self, _signal: int, _frame: Any) -> None:
        self.spent = True
        raise OutOfTime("the handler ran past its budget of CPU time")

    def answer(self, text: bytes) -> bytes:
        request = json.loads(text)
        sys.stdout = sys.stderr = printed = io.StringIO()
        reply: dict[str, Any] = {}
        trace = ""
        try:
            if "scene" in request:
                return build_scene(request["scene"])
            if "load" in request:
                reply["result"] = self.load(request["load"])
            else:
                before = json.loads(text)["call"]["state"]
                reply["result"] = self.call(request["call"], before, request["cpu"])
        except BaseException as error:
            self.spent = self.spent or isinstance(error, MemoryError)
            reply["error"], trace = _sources.explain(error)
        reply.update(printed=printed.getvalue()[:LONGEST_OUTPUT] + trace[:LONGEST_OUTPUT], spent=self.spent)
        return json.dumps(reply, ensure_ascii=False).encode(errors="replace")


def build_scene(sources: dict[str, str]) -> bytes:
    random.seed(0)
    scene = getattr(_sources.load(sources, "scene"), "scene", None)
    if not isinstance(scene, sys.modules["sheaf.kit"].Scene):
        raise ValueError("scene.py must make a Scene of sheaf.kit, and name it `scene`")
    return bytes(scene.to_glb())


def prepare(for_scenes: bool) -> Callable[[bytes], bytes]:
    """Runs before any worker is forked: a worker can read no file, so all it may import is loaded now."""
    for name in (*_sources.STANDARD, "ast", "inspect", "warnings", *(["sheaf.kit"] if for_scenes else [])):
        importlib.import_module(name)
    script = Script()
    signal.signal(signal.SIGPROF, script.run_out)
    return script.answer
