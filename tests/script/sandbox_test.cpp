#include "tests/instance/rehearsal.h"

namespace sheaf {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

class Sandbox : public Rehearsal {
 protected:
  /// Runs `body` in a handler that has already changed something, with the real `os` and builtins to hand.
  /// Gives what the writer is told, once it has seen that nothing changed and that the next action works.
  std::string failure_of(const std::string& body) {
    open(scripted(R"(import random
class S(State):
    n: int = 0
    loot: str = ""
age = Age(S)
os = random._os
real = os.__builtins__
cache = []
counter = 0
@age.on_use("b")
def sound(world):
    world.state.n += 10
@age.on_use("a")
def wicked(world, player):
    world.state.n += 1
    player.tell("halfway")
    )" + body));
    log.clear();
    EXPECT_EQ(refusal_of("use a"), "that did not work: the age's script failed") << body;
    play("expect n = 0\nexpect loot = \"\"\nuse b\nexpect n = 10");
    EXPECT_THAT(heard(), IsEmpty());
    return log;
  }
};

TEST_F(Sandbox, AHandlerThatNeverEndsIsStopped) {
  EXPECT_THAT(failure_of("while True: pass"), HasSubstr("server.py:18: OutOfTime"));
  EXPECT_THAT(
      failure_of("while True:\n      try: any(0 for _ in range(10**9))\n      except BaseException: pass"),
      HasSubstr("more than 1 s"));
  EXPECT_THAT(failure_of("sum(range(10**14))"), HasSubstr("more than 1 s"));
  EXPECT_THAT(failure_of("while True: print('x' * 100000)"), HasSubstr("OutOfTime"));
}

TEST_F(Sandbox, AHandlerThatGrowsWithoutEndIsStopped) {
  EXPECT_THAT(failure_of("(f := lambda: f())()"), HasSubstr("RecursionError"));
  EXPECT_THAT(failure_of("x = bytes(10**9)"), HasSubstr("MemoryError"));
  EXPECT_THAT(failure_of("x = []\n    while True: x.append(bytes(10**7))"), HasSubstr("MemoryError"));
  EXPECT_THAT(failure_of("world.state.loot = 'x' * 2**21"), HasSubstr("over the limit of 1024 KiB"));
  EXPECT_THAT(failure_of("while True: player.tell('x')"), HasSubstr("at most 256 effects"));
}

TEST_F(Sandbox, AHandlerThatRaisesOrEndsItsWorkerChangesNothing) {
  EXPECT_THAT(failure_of("1 / 0"), HasSubstr("server.py:18: ZeroDivisionError"));
  EXPECT_THAT(failure_of("raise SystemExit"), HasSubstr("SystemExit"));
  EXPECT_THAT(failure_of("os._exit(0)"), HasSubstr("crashed its worker"));
  EXPECT_THAT(failure_of("player.move_to('corenr')"), HasSubstr("server.py:18: move_to(\"corenr\")"));
}

TEST_F(Sandbox, GlobalsAreNotState) {
  EXPECT_THAT(failure_of("cache.append(1)"), HasSubstr("changed the global 'cache'"));
  EXPECT_THAT(failure_of("global counter\n    counter += 1"), HasSubstr("changed the global 'counter'"));
}

TEST_F(Sandbox, NoFileSocketOrProcessCanBeReached) {
  const TemporaryFolder folder;
  const std::string file = folder.write("private", "loot");
  for (const std::string& call :
       {"open('" + file + "').read()", "os.listdir('" + folder.path().string() + "')",
        "os.unlink('" + file + "')", "os.stat('" + file + "')", std::string("os.fork()"),
        std::string("os.execv('/bin/true', ['true'])"), std::string("os.pipe()"),
        std::string("os.kill(os.getpid(), 0)"), std::string("os.getcwd()"),
        std::string("real['__import__']('_socket').socket()")}) {
    EXPECT_THAT(failure_of("world.state.loot = str(" + call + ")"),
                testing::AnyOf(HasSubstr("PermissionError"), HasSubstr("ModuleNotFoundError")));
  }
  EXPECT_THAT(failure_of("import socket"), HasSubstr("a script cannot import socket"));
  EXPECT_EQ(read_file(file), "loot");
}

TEST_F(Sandbox, TheEnvironmentIsEmpty) {
  EXPECT_THAT(failure_of("raise ValueError(dict(os.environ))"), HasSubstr("ValueError: {}"));
}

TEST_F(Sandbox, WhatAWorkerSendsBackIsChecked) {
  EXPECT_THAT(failure_of("world._call.do('set', name='n', value='text')"),
              HasSubstr("\"n\" cannot be set to that"));
  EXPECT_THAT(failure_of("world._call.do('set', name='other', value=1)"), HasSubstr("cannot be set"));
  EXPECT_THAT(failure_of("world._call.do('link', player='nobody', name='urn:x')"), HasSubstr("is not here"));
  EXPECT_THAT(failure_of("world._call.do('timer', handler='sound')"), HasSubstr("is not marked @age.timer"));
  EXPECT_THAT(
      failure_of("for fd in range(9):\n      try: os.write(fd, b'\\xff' * 8)\n      except OSError: pass"),
      HasSubstr("gave back more than"));
}

}  // namespace
}  // namespace sheaf
