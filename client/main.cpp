#include <malloc.h>

#include <CLI/CLI.hpp>

#include "client/online.h"
#include "client/preview.h"
#include "package/gltf.h"
#include "system/log.h"
#include "system/places.h"
#include "world/error.h"
#include "world/text.h"

namespace sheaf::client {
namespace {

void add_point(CLI::App& app, const std::string& name, std::optional<Vec3>& point, const std::string& help) {
  const auto set = [&point](const std::array<double, 3>& xyz) { point = Vec3(xyz[0], xyz[1], xyz[2]); };
  app.add_option_function<std::array<double, 3>>(name, set, help)
      ->delimiter(',')
      ->type_name("X,Y,Z")
      ->needs("--screenshot");
}

int run(int argc, char** argv) {
  // Each age is read on a new thread. Given an arena of its own, each would keep that much memory for good.
  mallopt(M_ARENA_MAX, 1);
  CLI::App app("Sheaf's 3D client.", "sheaf-client");
  std::string quality;
  app.add_option("--quality", quality, "By default high for a picture, and what suits the machine for play")
      ->check(CLI::IsMember({"low", "medium", "high"}));

  Login login;
  app.add_option("--domain", login.address.domain, "The shard's domain");
  app.add_option("--host", login.address.host, "Its Jabber server, if that is not at the domain");
  app.add_option("--port", login.address.port, "That server's port");
  app.add_option("--ca-file", login.address.ca_file,
                 "The authority of a shard that signs its own certificate");
  app.add_option("--account", login.account, "With $SHEAF_PASSWORD too, the login page is skipped");
  app.add_option("--avatar", login.avatar, "By default, the one named after the account");
  app.add_flag_callback("--no-udp", [&] { login.udp = false; }, "Send movement over XMPP");

  Screenshot shot;
  std::string state = "{}";
  std::string png;
  std::string scene;
  std::string folder;
  Preview preview;
  CLI::Option* screenshot =
      app.add_option("--screenshot", png, "Draw one picture of --scene or --preview, and exit");
  app.add_option("--scene", scene, "A .glb or .gltf file")->needs(screenshot);
  CLI::Option* previews =
      app.add_option("--preview", folder, "An age's folder, to walk with no shard")->excludes("--scene");
  app.add_option("--hour", preview.hour, "The hour of a preview or a picture")->check(CLI::Range(0.0, 24.0));
  app.add_option("--day", preview.day, "Its day")->check(CLI::Range(1, 360));
  app.add_option("--spawn", shot.spawn, "The spawn to look from");
  app.add_option("--state", state, "State values, as a JSON object")->needs(screenshot);
  add_point(app, "--eye", shot.eye, "A place to look from");
  add_point(app, "--look", shot.look, "A place to look at");

  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& asked) {
    return app.exit(asked);
  }
  const std::optional<Quality> asked = Quality::named(quality);
  const Quality chosen = asked.value_or(Quality::high());
  preview.folder = folder;
  shot.png = png;
  shot.time.hour = preview.hour.value_or(12);
  shot.time.day = preview.day.value_or(1) - 1 + shot.time.hour / 24;
  shot.state = at_place("--state", [&] { return parse_json(state).dict(); });
  if (*previews) {
    *screenshot ? photograph_preview(preview, shot, chosen) : walk_preview(preview, shot.spawn, asked);
  } else if (*screenshot) {
    if (scene.empty()) fail("--screenshot needs --scene or --preview");
    const auto beside = [&](const std::string& path) { return read_file(Path(scene).parent_path() / path); };
    take(shot, read_gltf(Path(scene).filename(), beside), chosen);
  } else {
    if (login.address.host.empty()) login.address.host = login.address.domain;
    login.password = environment("SHEAF_PASSWORD");
    play_online(login, asked);
  }
  return 0;
}

}  // namespace
}  // namespace sheaf::client

int main(int argc, char** argv) {
  return sheaf::run_program([&] { return sheaf::client::run(argc, argv); });
}
