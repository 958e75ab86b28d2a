// The `sheaf` command: its words and flags.
#include <CLI/CLI.hpp>

#include "cli/accounts.h"
#include "cli/admin_link.h"
#include "cli/caching.h"
#include "cli/installing.h"
#include "cli/packing.h"
#include "cli/playing.h"
#include "cli/refreshing.h"
#include "cli/rehearsing.h"
#include "cli/surveying.h"
#include "cli/up.h"
#include "cli/writing.h"
#include "system/log.h"
#include "system/places.h"
#include "system/processes.h"
#include "world/text.h"

namespace sheaf {
namespace {

class CommandLine {
 public:
  CommandLine() {
    app_.set_version_flag("--version", "sheaf " SHEAF_VERSION);
    app_.require_subcommand(0, 1)->ignore_case();
    add_players_commands();
    add_shard_commands();
    add_admin_commands(*app_.add_subcommand("admin", "Look after a running shard"));
    add_age_commands(*app_.add_subcommand("age", "Make an age"));
    add_wilderness_commands(*app_.add_subcommand("wilderness", "Look at the land between the ages"));
    CLI::App& cache = *app_.add_subcommand("cache", "Look after the packages that you have downloaded");
    add_json(add(cache, "list", "List them, with size and last use", [this] { list_cache(style_); }));
    add_json(add(cache, "clear", "Remove them all", [this] { clear_cache(style_); }));
  }

  int run(int count, char** arguments) {
    try {
      app_.parse(count, arguments);
    } catch (const CLI::Success& asked) {
      return app_.exit(asked);
    }
    const CLI::App* chosen = &app_;
    while (!chosen->get_subcommands().empty()) chosen = chosen->get_subcommands().front();
    if (const auto work = works_.find(chosen); work != works_.end()) {
      work->second();
      return 0;
    }
    std::string names;
    for (const CLI::App* each : chosen->get_subcommands({}))
      names += (names.empty() ? "" : ", ") + each->get_name();
    fail("choose one of {}; --help says what each does", names);
  }

 private:
  CLI::App& add(CLI::App& parent, const std::string& name, const std::string& help,
                std::function<void()> work) {
    CLI::App* command = parent.add_subcommand(name, help);
    works_.emplace(command, std::move(work));
    return *command;
  }

  CLI::App& add_on_shard(CLI::App& parent, const std::string& name, const std::string& help,
                         std::function<void()> work) {
    CLI::App& command = add(parent, name, help, std::move(work));
    command.add_option("--dir", dir_, "The shard's folder; by default $XDG_DATA_HOME/sheaf/shard")
        ->type_name("D");
    return command;
  }

  void add_json(CLI::App& command) {
    command.add_flag_callback("--json", [this] { style_ = Style::json; }, "Answer in JSON");
  }

  void add_report(CLI::App& parent, const std::string& name, const std::string& help,
                  void (*report)(const ShardFolder&, Style)) {
    add_json(add_on_shard(parent, name, help, [this, report] { report(shard(), style_); }));
  }

  void add_login(CLI::App& command) {
    command.add_option("ADDRESS", address_, "DOMAIN[:PORT] of a shard elsewhere")->excludes("--dir");
    command.add_option("--ca-file", ca_file_, "The certificate of a shard that signs its own")
        ->check(CLI::ExistingFile);
    command.add_option("--avatar", login_.avatar, "By default, the one named after the account");
    command.add_flag_callback("--no-udp", [this] { login_.udp = false; }, "Send movement over XMPP");
  }

  void add_players_commands() {
    CLI::App& play = add_on_shard(app_, "play", "Open the 3D client", [this] { this->play(); });
    play.add_option("--account", login_.account, "With $SHEAF_PASSWORD too, the login page is skipped");
    play.add_option("--quality", quality_, "By default, what suits the graphics device")
        ->check(CLI::IsMember({"low", "medium", "high"}));
    play.add_flag("--text", in_words_, "Play in prose, in this terminal");
    add_login(play);

    CLI::App& bot = add_on_shard(app_, "bot", "Play in words, on standard input and output", [this] {
      login_.address = address();
      login_.password = given_password();
      login_.lag = std::chrono::milliseconds(lag_);
      run_bot(login_);
    });
    bot.add_option("ACCOUNT", login_.account, "Its password is $SHEAF_PASSWORD")->required();
    bot.add_option("--lag", lag_, "Delay all that it receives")->type_name("MS")->check(CLI::Range(0, 5000));
    add_login(bot);

    CLI::App& time = add_on_shard(app_, "time", "Give the date in the calendar", [this] {
      const UnixTime at = at_ ? UnixTime(Seconds(*at_)) : std::chrono::system_clock::now();
      report_time(dir_.empty() ? Calendar() : shard().settings.calendar(), at, style_);
    });
    time.get_option("--dir")->description("A shard whose calendar_speed and year_offset to use");
    time.add_option("--at", at_, "A Unix time; by default now")->type_name("UNIX");
    add_json(time);
  }

  void add_shard_commands() {
    CLI::App& up = add_on_shard(app_, "up", "Run a shard until Ctrl-C, making it the first time",
                                [this] { run_shard(dir(), flags_); });
    up.add_option("--base-port", flags_.base_port, "The first of its ten ports; by default 5222")
        ->check(CLI::Range(1, int{highest_base_port}));
    up.add_option("--domain", flags_.domain, "Its Jabber domain; by default localhost");
    add_report(app_, "status", "Say whether players can link, and where", report_status);

    CLI::App& account = *app_.add_subcommand("account", "Look after a shard's Jabber accounts");
    add_on_shard(account, "add", "Make an account. The password is asked for, or is $SHEAF_PASSWORD",
                 [this] { fmt::print("Made {}\n", make_account(shard(), name_).text); })
        .add_option("NAME", name_)
        ->required();
  }

  void add_admin_commands(CLI::App& admin) {
    CLI::App& install = add_on_shard(
        admin, "install", "Install or upgrade an age or a UI package, and return once it is live", [this] {
          refuse_wilderness(path_, "installed");
          say_live(install_age(shard(), path_, sourcing_));
        });
    install
        .add_option("PLUGIN", path_, "A NAME.plugin.zip, or a package to upgrade that alone: a file or a URL")
        ->required();
    install.add_option("--mirror", sourcing_.mirror, "Where players look for the package first")
        ->type_name("URL");
    install.add_flag("--follow", sourcing_.follow,
                     "Take up each new package at the author's URL that matches");
    add_json(install);
    CLI::App& revert = add_on_shard(admin, "revert", "Go back to an age's previous release",
                                    [this] { say_live(revert_age(shard(), {name_})); });
    revert.add_option("URI", name_)->required();
    add_json(revert);
    add_on_shard(admin, "remove", "Take an age off the shard, keeping what was saved in it",
                 [this] {
                   remove_age(shard(), {name_});
                   say("Removed " + name_, {});
                 })
        .add_option("URI", name_)
        ->required();
    add_on_shard(admin, "refresh", "Look now for dropped plugins and for followed packages",
                 [this] { refresh_ages(shard()); });
    add_report(admin, "ages", "List the installed ages", report_ages);
    add_report(admin, "players", "List who is playing", report_players);
    add_report(admin, "instances", "List the loaded instances", report_instances);
    add_report(admin, "reports", "List what players have reported", report_reports);
  }

  void add_age_commands(CLI::App& age) {
    CLI::App& start = add(age, "new", "Make a small age to start from", [this] { new_age(path_, style_); });
    start.add_option("FOLDER", path_, "A new or empty one")->required();
    add_json(start);
    CLI::App& check = add(age, "check", "Look for faults in an age or a wilderness",
                          [this] { check_age(path_, out_, style_); });
    check.add_option("--picture", out_, "Draw the floors and regions from above")->type_name("PNG");
    CLI::App& pack = add(age, "pack", "Check it, and write NAME.plugin.zip and NAME.package.zip",
                         [this] { pack_age(path_, out_.empty() ? "." : out_, is_draft_, style_); });
    pack.add_flag("--draft", is_draft_)->group("");
    pack.add_option("--out", out_, "The folder to write to; by default this one");
    CLI::App& model = add(age, "model", "Write the .glb that a folder's scene.py makes",
                          [this] { write_file(out_, model_in(path_)); });
    model.add_option("--out", out_, "The file to write")->required();
    for (CLI::App* command : {&check, &pack, &model}) command->add_option("FOLDER", path_)->required();
    add_json(check);
    add_json(pack);
    CLI::App& test = add(age, "test", "Play an age's walkthroughs, with no shard",
                         [this] { test_age(path_, rehearsing_, style_); });
    test.add_option("FOLDER", path_)->required();
    test.add_option("WALK", rehearsing_.files, "Only these of its tests/*.walk");
    test.add_option("--seeds", rehearsing_.seeds, "How often to play each that meddles; by default 3")
        ->type_name("K")
        ->check(CLI::Range(1, 1'000'000));
    test.add_option("--seed", rehearsing_.seed, "Play with this seed alone")
        ->type_name("N")
        ->excludes("--seeds");
    test.add_flag("--trace", rehearsing_.traces, "Print each line as it is played");
    add_json(test);
    add(age, "play", "Play an age in prose, with no shard", [this] { play_age(path_); })
        .add_option("FOLDER", path_, "Or its packed NAME.plugin.zip")
        ->required();
    CLI::App& preview = add(age, "preview", "Walk an age with no shard, reloading it on save",
                            [this] { preview_age(path_, preview_); });
    preview.add_option("FOLDER", path_)->required();
    preview.add_option("--screenshot", preview_["--screenshot"], "Write one picture and exit")
        ->type_name("PNG");
    preview.add_option("--hour", preview_["--hour"], "By default noon")->type_name("H");
    preview.add_option("--day", preview_["--day"], "From 1 to 360")->type_name("D");
    preview.add_option("--spawn", preview_["--spawn"], "By default start")->type_name("NAME");
    preview.add_option("--state", preview_["--state"], "Values for the picture, as a JSON object")
        ->type_name("JSON");
    preview.add_option("--quality", preview_["--quality"], "low, medium or high");
  }

  void add_wilderness_commands(CLI::App& wilderness) {
    CLI::App& map = add(wilderness, "map", "Draw the whole wilderness, a pixel a cell",
                        [this] { draw_wilderness(land_, out_, map_flags_); });
    map.add_option("PNG", out_, "The file to write")->required();
    map.add_flag_callback(
        "--no-names", [this] { map_flags_.names = false; }, "Leave out all lettering and marks");
    map.add_flag("--guides", map_flags_.guides, "Add a grid, the regions' borders and the points of paths");
    CLI::App& at =
        add(wilderness, "at", "Say what is at a cell", [this] { report_cell(land_, x_, y_, style_); });
    at.add_option("X", x_, "From 0 in the west to 2047")->required();
    at.add_option("Y", y_, "From 0 in the north to 2047")->required();
    add_json(at);
    for (CLI::App* command : {&map, &at}) {
      command->add_option("--seed", land_.seed, "The bare land of this seed, in place of the shipped one")
          ->type_name("N");
      command->add_option("--folder", land_.folder, "A folder with a wilderness.toml of your own")
          ->type_name("FOLDER")
          ->excludes("--seed");
    }
  }

  Path dir() const { return dir_.empty() ? data_folder() / "shard" : Path(dir_); }
  ShardFolder shard() const { return ShardFolder(dir()); }

  Address address() const {
    if (address_.empty()) check_running(shard());
    Address address = address_.empty() ? shard().address() : parse_address(address_);
    if (!ca_file_.empty()) address.ca_file = ca_file_;
    return address;
  }

  void play() {
    login_.password = environment("SHEAF_PASSWORD");
    // With no shard named and none of one's own running, the login page asks for one.
    if (!address_.empty() || !dir_.empty() || Lock::holder(ShardPaths{dir()}.lock("up"))) {
      login_.address = address();
      if (address_.empty() && login_.account.empty()) {
        const OwnAccount own = own_account(shard());
        login_.account = own.name;
        login_.password = own.password;
      }
    } else {
      login_.address.ca_file = ca_file_;
    }
    if (!in_words_) open_client(login_, quality_);
    if (login_.address.domain.empty()) check_running(shard());
    if (login_.account.empty()) fail("name your account with --account");
    if (login_.password.empty()) login_.password = given_password();
    play_in_words(login_);
  }

  void say_live(const Release& age) const {
    say(fmt::format("{} is live: module {}, package {}", age.name, age.module_version, age.package_version),
        {{"uri", age.uri.text},
         {"name", age.name},
         {"module", age.module_version},
         {"package", age.package_version}});
  }

  void say(const std::string& words, const Dict& json) const {
    fmt::print("{}\n", style_ == Style::json ? to_json(json) : one_line(words));
  }

  CLI::App app_{"Sheaf: a multiplayer adventure world that anyone can host and add to.", "sheaf"};
  std::map<const CLI::App*, std::function<void()>> works_;
  // CLI11 would cut a std::filesystem::path at its first space.
  std::string dir_, path_, out_, ca_file_;
  std::string address_, name_, quality_;
  std::map<std::string, std::string> preview_;
  bool is_draft_ = false;
  bool in_words_ = false;
  int lag_ = 0;
  std::optional<double> at_;
  Style style_ = Style::words;
  SettingFlags flags_;
  LandChoice land_;
  MapFlags map_flags_;
  std::string x_, y_;
  Sourcing sourcing_;
  Rehearsing rehearsing_;
  Login login_;
};

}  // namespace
}  // namespace sheaf

int main(int count, char** arguments) {
  return sheaf::run_program([&] { return sheaf::CommandLine().run(count, arguments); });
}
