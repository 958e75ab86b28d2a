#pragma once

#include <functional>

#include "system/processes.h"
#include "world/value.h"

namespace sheaf {

/// Asks `holds` until it is true. Throws an Error that says what never came about.
void wait_until(std::string_view what, const std::function<bool()>& holds, Seconds patience = Seconds(60));

/// A program that answers each line with a line of JSON, as `sheaf bot` does.
class Talker {
 public:
  explicit Talker(Launch launch);
  Talker(Talker&&) = default;
  Talker& operator=(Talker&&) = delete;
  ~Talker();

  void send(const std::string& line);
  Value answer();
  Value operator()(const std::string& line);
  /// Throws an Error unless the answer is ok.
  Value does(const std::string& line);
  /// The error that the line gives; empty if it works.
  std::string refusal_of(const std::string& line);

  Value state(const std::string& name) { return does("look")["state"][name]; }
  Value look_until(std::string_view what, const std::function<bool(const Value&)>& holds);
  void await_state(const std::string& name, const Value& value);
  /// What is new, each as `from: text`, or the text alone for a script's.
  std::vector<std::string> heard();
  void await_line(const std::string& line);
  /// All that is heard until one line holds `words`, a line to a line.
  std::string hear_until(const std::string& words);
  /// For a Jabber friend: all that has ever come to it, once that holds `words`.
  std::string see_until(const std::string& words);
  /// Gives the line's answer once that, as JSON, holds `words`.
  Value ask_until(const std::string& line, const std::string& words);

  const Process& process() const { return *process_; }

 private:
  Descriptor socket_;
  std::optional<Process> process_;
  std::string unread_;
};

}  // namespace sheaf
