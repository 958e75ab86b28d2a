// Files that a package's Python makes, and the shared package that Sheaf comes with.
#include "package/gltf.h"
#include "package/images.h"
#include "package/package.h"
#include "package/sounds.h"
#include "tests/support/shard_test.h"

namespace sheaf {
namespace {

using testing::HasSubstr;

class Making : public testing::Test {
 protected:
  Path with_scene(const std::string& script, const std::string& settings = "") {
    Path folder = SampleAge{"yard", yard(), "", settings}.write(shard.scratch() / "ages");
    remove(folder / "package/scene.glb");
    write_file(folder / "package/scene.py", script);
    return folder;
  }

  Finished pack(const Path& folder) const {
    return run_to_end(shard.command({"age", "pack", folder, "--out", shard.scratch() / "out"}));
  }

  Path packed(const std::string& name) const { return shard.scratch() / "out" / (name + ".package.zip"); }

  PrivateShard shard;
  const std::string paved = example_from("materials.md", "# Stock materials", "python");
  const std::string uses_materials = example_from("materials.md", "# Stock materials", "toml");
};

TEST_F(Making, SoundsAreTheSameEachTimeAndALoopKeepsItsLength) {
  const Path folder = with_scene(example_from("sound.md", "## Making sounds", "python"));
  ASSERT_THAT(pack(folder).output, testing::StartsWith("Wrote"));
  const std::string first = read_file(packed("yard"));
  pack(folder);
  EXPECT_TRUE(read_file(packed("yard")) == first);

  SoundReader music(std::make_shared<const std::string>(Package(packed("yard")).read("music.ogg")));
  std::vector<short> samples(1'000'000);
  EXPECT_EQ(music.read(samples), 16 * music.rate());
  const short peak = std::ranges::max(samples);
  EXPECT_TRUE(peak > 3000 && peak < 22000) << peak;
}

TEST_F(Making, AFileStaysInsideThePackageAndReplacesNothing) {
  const auto making = [&](const std::string& path) {
    const Path folder = with_scene(fmt::format("{}scene.file({}, 'x')\n", paved, path), uses_materials);
    write_file(folder / "package/Note.txt", "Mine.");
    return pack(folder);
  };
  for (const char* path : {"'../a'", "'/a'", "''", "'a/'", "'.sheaf/layout'", "'a\\\\b'", "'a\\nb'"}) {
    EXPECT_THAT(making(path), IsRefusedWith("is not a path such as")) << path;
  }
  EXPECT_THAT(making("'client.py'"), IsRefusedWith("a script cannot be made"));
  EXPECT_THAT(making("'note.txt'"), IsRefusedWith("scene.py makes note.txt, which is there already"));
  EXPECT_EQ(making("'notes/é.txt'").status, 0);
}

TEST_F(Making, ASharedPackageHoldsWhatItsScriptMakesAndNotTheScript) {
  shard.scratch().write("lore/age.toml", example_from("ages.md", "## Shared packages", "toml"));
  shard.scratch().write("lore/package/files.py",
                        example_from("materials.md", "## Making your own", "python"));
  ASSERT_EQ(pack(shard.scratch() / "lore").status, 0);
  const Package lore(packed("lore"));
  EXPECT_EQ(measure_image(lore.read("mud-normal.jpg")).x, 512);
  EXPECT_FALSE(lore.files().contains("files.py"));

  shard.scratch().write("lore/package/files.py", "files = [1]");
  EXPECT_THAT(pack(shard.scratch() / "lore"), IsRefusedWith("files.py must make a dict named `files`"));
}

TEST_F(Making, AnAgeThatLacksTheStockMaterialsIsToldWhatToAdd) {
  EXPECT_THAT(pack(with_scene(paved)).output, HasSubstr("add [shared.materials] to age.toml"));
  EXPECT_THAT(pack(with_scene(paved, "[shared.materials]\nsource = 'sheaf:../ui/standard'")).output,
              HasSubstr("Sheaf has no shared package"));
}

TEST_F(Making, AModelHasTheStockMaterialsInsideIt) {
  const Path folder = with_scene(paved, uses_materials);
  for (const Path& named : {folder, folder / "package"}) {
    const Path model = shard.scratch() / "model.glb";
    ASSERT_EQ(run_to_end(shard.command({"age", "model", named, "--out", model})).output, "");
    const Scene scene =
        read_gltf("model.glb", [&](const std::string& path) { return read_file(shard.scratch() / path); });
    ASSERT_EQ(scene.images.size(), 4);
    for (const Scene::Image& image : scene.images) EXPECT_EQ(decode_image(image.read()).size.x, 512);
  }
}

TEST_F(Making, AnAgeWithTheStockMaterialsCanBeDroppedOnAShardWithAllThatPackingWrote) {
  pack(with_scene(paved, uses_materials));
  shard.start();
  shard.run({"admin", "refresh"});
  copy(shard.scratch() / "out", shard.dir() / "ages");
  EXPECT_EQ(shard.run({"admin", "refresh"}).status, 0);
  shard.bot("reader").does("link " + SampleAge{"yard"}.uri());
}

TEST_F(Making, ANewShardServesTheStockMaterialsWithItsShippedAges) {
  shard.start();
  shard.bot("reader").does("link urn:sheaf:age:courtyard");
  EXPECT_THAT(run_to_end(shard.command({"cache", "list"})).output, HasSubstr("urn:sheaf:shared:materials"));
}

}  // namespace
}  // namespace sheaf
