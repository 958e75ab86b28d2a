// Whether the whole client keeps its pace through a script that loops, a flood of chat, a download and a
// load.
#include <sys/resource.h>

#include <sstream>

#include "bench/arena.h"
#include "bench/workloads.h"
#include "system/background.h"
#include "tests/client/game_window.h"
#include "tests/support/web_site.h"

namespace sheaf {
namespace {

constexpr std::chrono::seconds watch{5};

/// The frames that the client logs while something goes on.
class FrameWatch {
 public:
  explicit FrameWatch(Path log) : log_(std::move(log)) {}

  void during(const std::string& what, const std::function<void()>& goes_on) {
    const std::size_t start = file_size(log_);
    goes_on();
    std::istringstream frames(read_file(log_).substr(start));
    std::vector<double> lengths;
    std::vector<double> own;
    for (double length = 0, cpu = 0; frames >> length >> cpu;) {
      lengths.push_back(length);
      own.push_back(cpu);
    }
    if (lengths.size() < 10) fail("{}: only {} frames were drawn", what, lengths.size());
    measures.push_back({what + ": frame, median ms", median(lengths)});
    measures.push_back({"  its own thread's CPU, median ms", median(own)});
    measures.push_back({"  longest frame, ms", std::ranges::max(lengths)});
  }

  std::vector<Measure> measures;

 private:
  Path log_;
};

std::string line_of_chat(int number) {
  const std::array<std::string, 5> words{"Plain words", "Привет, мир", "שלום עולם", "नमस्ते दुनिया",
                                         "花がきれい 🌸"};
  return fmt::format("say {} {}", words.at(number % words.size()), number);
}

void flood(Talker& guest) {
  for (int line = 0; line < 100 * watch.count(); ++line) {
    guest.does(line_of_chat(line));
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
}

}  // namespace

std::vector<Measure> measure_steadiness() {
  PrivateShard shard;
  shard.start();
  const SampleAge calm{"calm", yard(), "", "instancing = \"public\""};
  SampleAge looping{"looping", yard()};
  looping.other_files["package/client.py"] =
      "from sheaf.client import Client\nclient = Client()\n@client.on_arrive\ndef spin(view):\n    while "
      "True: pass\n";
  shard.install(calm);
  shard.install(looping);

  const client::Desktop desktop;
  client::GameWindow window(desktop, shard.scratch() / "screen.log", shard.scratch() / "pictures");
  Launch play = shard.command({"play", "--quality", "low", "--dir", shard.dir()});
  play.environment.insert(play.environment.end(),
                          {"DISPLAY=" + desktop.display(), "SHEAF_SCREEN_LOG=" + window.log_path().string(),
                           "SHEAF_FRAME_LOG=" + (shard.scratch() / "frames").string()});
  Process game(play);

  // The shard, the web site and the guest stand for other machines, which would take none of the client's
  // CPU.
  for (const Value status = shard.status(); const Value& process : status["processes"].list())
    setpriority(PRIO_PGRP, process["pid"].integer(), 19);
  give_way();
  WebSite site;
  const SampleAge large = large_age(10);
  const Path plugin = shard.pack(large);
  const std::string bytes = read_file(plugin.parent_path() / (large.name + ".package.zip"));
  shard.json(
      {"admin", "install", plugin, "--mirror", site.put("large", {.bytes = bytes, .stalls_at = 1000})});
  Talker guest = shard.jabber_friend("guest");
  guest.does("join " + shard.bot_in(calm, "scout").does("look")["room"].text() + " Guest");

  const auto link = [&](const SampleAge& age) {
    window.say("/link " + age.uri());
    window.wait_in(age.uri());
  };
  window.wait_in(office_uri.text);
  link(calm);

  FrameWatch frames(shard.scratch() / "frames");
  frames.during("at rest", [] { std::this_thread::sleep_for(watch); });
  frames.during("a script loops", [&] {
    link(looping);
    window.wait_for_line("script was stopped");
    std::this_thread::sleep_for(watch);
  });
  link(calm);
  window.say("/link " + large.uri());
  window.wait_until("the download shows", [](const Value& frame) { return !frame["download"].is_null(); });
  window.xdotool("key Return");
  window.wait_in(calm.uri());
  frames.during("200 MB downloads", [&] {
    site.put("large", {bytes});
    window.wait_until("it is ready", [](const Value& frame) {
      return to_json(frame["downloads"]).find("ready") != std::string::npos;
    });
  });
  for (int line = 0; line < 10; ++line) guest.does(line_of_chat(line));
  frames.during("at rest, with a page of chat", [] { std::this_thread::sleep_for(watch); });
  frames.during("100 lines a second", [&] {
    flood(guest);
    window.wait_for_line(std::to_string(100 * watch.count() - 1));
  });
  frames.during("that age loads", [&] {
    link(large);
    window.wait_until("it is seen", [](const Value& frame) { return frame["in_view"] == true; });
  });
  game.stop(Seconds(30));
  return frames.measures;
}

}  // namespace sheaf
