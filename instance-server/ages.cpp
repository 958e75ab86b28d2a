#include "instance-server/ages.h"

#include "system/crypto.h"
#include "system/log.h"

namespace sheaf {

void Ages::load(const Release& release, std::function<void(Result<std::shared_ptr<LoadedAge>>)> done) {
  if (auto age = loaded_[release.id].lock()) return done(age);
  const auto read = [id = release.id](Vault& vault) {
    ReleaseContent content = vault.release_content(id);
    auto rules = std::make_shared<const Rules>(
        Rules{read_layout(content.layout), sha256(content.layout), read_json<Module>(content.module)});
    return std::pair(std::move(rules), std::move(content.sources));
  };
  saver_.ask(read, [this, release, done = std::move(done)](auto content) {
    if (!content) return done(failure(content.error()));
    std::shared_ptr<LoadedAge> age = loaded_[release.id].lock();
    if (!age) {
      const auto printed = [uri = release.uri](const std::string& text) { log("{}:\n{}", uri, text); };
      auto runner = std::make_unique<ModuleRunner>(loop_, nursery_, std::move(content->second), printed);
      age = std::make_shared<LoadedAge>(LoadedAge{release, content->first, std::move(runner)});
      loaded_[release.id] = age;
    }
    done(age);
  });
}

}  // namespace sheaf
