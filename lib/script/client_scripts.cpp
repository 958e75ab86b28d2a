#include "script/client_scripts.h"

#include "script/replies.h"
#include "script/workers.h"
#include "world/text.h"

namespace sheaf {

Dict loading_of(const std::string& source) {
  if (source.size() > limits::client_script_bytes) {
    fail("{} is over the limit of {} MiB", client_script_path, limits::client_script_bytes / limits::mib);
  }
  if (!is_utf8(source)) fail("{} is not UTF-8: save it in that encoding", client_script_path);
  return {{"client", Dict{{client_script_path, source}}}, {"cpu", limits::client_load_cpu.count()}};
}

ClientScript read_client_script(const Value& result) {
  return at_place(client_script_path, [&] {
    auto script = from_value<ClientScript>(result);
    check_cosmetics(script.cosmetics);
    return script;
  });
}

void check_cosmetics(const Dict& values) {
  if (values.size() > limits::cosmetic_values) {
    fail("a script may have at most {} cosmetic values", limits::cosmetic_values);
  }
  for (const auto& [name, value] : values) {
    const auto* text = value.get_if<std::string>();
    const bool is_short = text != nullptr && count_characters(*text) <= limits::client_text_characters;
    if (!is_short && !value.is_number() && value.get_if<bool>() == nullptr) {
      fail("{} must be a bool, a number, or a str of at most {} characters", name,
           limits::client_text_characters);
    }
  }
}

ClientScript describe_client_script(const std::string& source) {
  const Dict request = loading_of(source);
  const Reply reply = read_reply(at_place(client_script_path, [&] {
    return ask_once(Nursery::Purpose::clients, request, limits::client_turn_time);
  }));
  if (!reply.error.empty()) fail("{}", reply.error);
  return read_client_script(reply.result);
}

}  // namespace sheaf
