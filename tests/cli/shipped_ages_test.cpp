#include "tests/support/shipped_ages.h"

#include <gmock/gmock.h>

#include "tests/support/private_shard.h"
#include "words/noticing.h"

namespace sheaf {
namespace {

class Shipped : public testing::TestWithParam<std::string> {
 protected:
  void SetUp() override {
    const std::vector<ShippedAge> all = shipped_ages();
    age = *std::ranges::find(all, GetParam(), &ShippedAge::name);
  }

  ShippedAge age;
  PrivateShard shard;
};

TEST_P(Shipped, HasNoFaultAndNoWarning) {
  const Finished checked = run_to_end(shard.command({"age", "check", age.folder}));
  EXPECT_EQ(checked.output, age.manifest.name + " has no faults\n");
}

TEST_P(Shipped, PassesItsWalkthroughs) {
  const Finished tested = run_to_end(shard.command({"age", "test", age.folder, "--seeds", "8"}));
  EXPECT_EQ(tested.status, 0) << tested.output;
  EXPECT_TRUE(age.manifest.uri == office_uri || exists(age.folder / "tests/solution.walk"));
}

TEST_P(Shipped, SaysWhatEverythingIs) {
  const Package package(age.package, std::bind_front(find_shared_in, age.package.parent_path()));
  const Layout& layout = package.layout();
  std::vector<std::string> wordless;
  for (const Thing& thing : layout.things) {
    if (thing.about.empty() || thing.label.empty()) wordless.push_back(thing.name);
  }
  for (const std::string& place : places_of(layout)) {
    if (layout.thing(place) == nullptr && std::ranges::count(layout.sights, place, &Thing::name) == 0)
      wordless.push_back(place);
  }
  EXPECT_THAT(wordless, testing::IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(Ages, Shipped, testing::ValuesIn(all_names(shipped_ages())),
                         [](const auto& each) { return each.param; });

}  // namespace
}  // namespace sheaf
