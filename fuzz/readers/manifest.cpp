#include "package/manifest.h"

#include "fuzz/entry.h"
#include "tests/support/sample_ages.h"
#include "world/text.h"

namespace sheaf::fuzz {

std::vector<std::string> seeds() {
  std::vector<std::string> seeds = files_named("age.toml", "ages");
  const std::string age = example_from("ages.md", "## age.toml", "toml");
  seeds.push_back(age + "url = 'https://example.org/a.zip'\n[shared.stone]\nsource = '../stone'\n" +
                  "version = '2.3, 3.5., 3.4-, -3.4, 4-5'\n");
  seeds.emplace_back("uri = 'urn:stone'\nname = 'Stone'\nkind = 'shared'\n[package]\nversion = '1.2.beta'\n");
  return seeds;
}

void read(std::string_view bytes) {
  const Manifest manifest = read_manifest(bytes);
  require(manifest.name == one_line(manifest.name) && !manifest.uri.empty(), "names are clean");
  check_match(manifest,
              {{}, manifest.uri, manifest.package_version, manifest.requires_module, "", manifest.kind});
}

}  // namespace sheaf::fuzz
