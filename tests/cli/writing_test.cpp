// The writer's guide, followed as it is written.
#include "tests/support/shard_test.h"

namespace sheaf {
namespace {

using testing::HasSubstr;

class Guide : public ShardTest {
 protected:
  Guide() { run(example_from("guide.md", "## Start", "sh")); }

  void run(const std::string& lines) const {
    Launch launch = shard.command({});
    const std::string programs = Path(launch.command[0]).parent_path();
    // Blender takes the first Python on PATH for its own.
    launch.environment.push_back(fmt::format("PATH={}:/usr/bin:/bin", programs));
    launch.command = {"/bin/sh", "-ec", lines};
    launch.folder = home.path();
    const Finished finished = run_to_end(launch);
    if (finished.status != 0) fail("{}", finished.output);
    EXPECT_THAT(finished.output, Not(HasSubstr("warning: ")));
  }

  void publish_and_play() {
    run("sheaf age test garden; sheaf age pack garden --out packed");
    const Value age = shard.json({"admin", "install", home / "packed/garden.plugin.zip"});
    Talker player = shard.bot("reader");
    player.does("link " + age["uri"].text());
    EXPECT_NE(player.refusal_of("use note"), "");
    player.does("use lever");
    player.does("wait 1.1");
    EXPECT_THAT(player.does("use note")["text"].text(), HasSubstr("You opened the gate"));
    player.await_line("The grass is soft underfoot.");
  }

  TemporaryFolder home;
};

TEST_F(Guide, TheStarterPlaysAndIsNeverWrittenOver) {
  EXPECT_THAT(run_to_end(shard.command({"age", "new", home / "garden"})), IsRefusedWith("is there already"));
  publish_and_play();
}

TEST_F(Guide, TheKitsScenePlays) {
  home.write("garden/package/scene.py", example_from("guide.md", "## A scene from the kit", "python"));
  publish_and_play();
}

TEST_F(Guide, BlendersScenePlays) {
  home.write("garden.py", example_from("guide.md", "## A scene from Blender", "python"));
  run("rm garden/package/scene.py; blender --background --python-exit-code 1 --python garden.py");
  publish_and_play();
}

}  // namespace
}  // namespace sheaf
