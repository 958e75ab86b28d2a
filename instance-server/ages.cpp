#include "instance-server/ages.h"

#include "system/crypto.h"
#include "system/log.h"

namespace sheaf {

void Ages::load(const Release& release, std::function<void(Result<std::shared_ptr<LoadedAge>>)> done) {
  if (auto age = loaded_[release.id].lock()) return done(age);
  Calendar calendar = calendar_;
  calendar.day = release.day;
  const auto read = [release, calendar](Vault& vault) {
    ReleaseContent content = vault.release_content(release.id);
    auto rules = std::make_shared<const Rules>(Rules{read_layout(content.layout), sha256(content.layout),
                                                     read_json<Module>(content.module), release.uri,
                                                     release.module_version, calendar});
    return std::pair(std::move(rules), std::move(content.sources));
  };
  saver_.ask(read, [this, release, done = std::move(done)](auto content) {
    if (!content) return done(failure(content.error()));
    load_shared(release.uri, [this, release, done, content = std::move(*content)](auto shared) {
      if (!shared) return done(failure(shared.error()));
      std::shared_ptr<LoadedAge> age = loaded_[release.id].lock();
      if (!age) {
        const auto printed = [uri = release.uri](const std::string& text) { log("{}:\n{}", uri, text); };
        auto runner = std::make_unique<ModuleRunner>(loop_, nursery_, content.second, printed);
        age = std::make_shared<LoadedAge>(LoadedAge{release, content.first, std::move(runner), *shared});
        loaded_[release.id] = age;
      }
      done(age);
    });
  });
}

void Ages::load_shared(const AgeUri& age, std::function<void(Result<std::shared_ptr<Dict>>)> done) {
  if (auto shared = shared_[age].lock()) return done(shared);
  saver_.load_shared(age, [this, age, done = std::move(done)](Result<Dict> saved) {
    if (!saved) return done(failure(saved.error()));
    std::shared_ptr<Dict> shared = shared_[age].lock();
    if (!shared) shared_[age] = shared = std::make_shared<Dict>(std::move(*saved));
    done(shared);
  });
}

}  // namespace sheaf
