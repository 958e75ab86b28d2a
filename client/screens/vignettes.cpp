#include "client/screens/vignettes.h"

#include <cmath>

#include "client/ui/widgets.h"
#include "package/download.h"
#include "package/portrait.h"

namespace sheaf::client {
namespace {

constexpr std::size_t most_kept = 32;
constexpr float frame_aspect = 1.5F;

void draw_mist(ImDrawList& list, ImVec2 low, ImVec2 high) {
  const ImU32 above = IM_COL32(92, 110, 134, 255);
  const ImU32 below = IM_COL32(206, 198, 178, 255);
  list.AddRectFilledMultiColor(low, high, above, above, below, below);
  list.PushClipRect(low, high, true);
  const glm::vec2 size(high.x - low.x, high.y - low.y);
  for (float wisp = 0; wisp < 40; ++wisp) {
    const glm::vec2 place = size * glm::fract(wisp * glm::vec2(0.618F, 0.414F));
    list.AddCircleFilled({low.x + place.x, low.y + size.y * 0.3F + place.y * 0.7F},
                         size.y * (0.14F + 0.16F * glm::fract(wisp * 0.3F)), IM_COL32(240, 236, 226, 14));
  }
  list.PopClipRect();
}

}  // namespace

const Picture* Vignettes::find(const std::string& key, const std::function<std::string()>& read) {
  if (coming_.valid() && coming_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
    const Result<Pixels> pixels = coming_.get();
    if (pictures_.size() >= most_kept) pictures_.clear();
    pictures_[awaited_] = pixels ? std::make_unique<Picture>(*pixels) : nullptr;
  }
  if (const auto found = pictures_.find(key); found != pictures_.end()) return found->second.get();
  if (coming_.valid()) return nullptr;
  awaited_ = key;
  coming_ =
      std::async(std::launch::async, [read] { return attempt([&] { return decode_portrait(read()); }); });
  return nullptr;
}

const Picture* Vignettes::at(const std::string& url) {
  return find(url, [url, stop = stop_.get_token()] {
    const ScratchPath file(std::filesystem::temp_directory_path());
    download(url, file.path(), stop);
    check_portrait_bytes(file_size(file.path()));
    return read_file(file.path());
  });
}

const Picture* Vignettes::in(const std::shared_ptr<const Package>& package, const std::string& file) {
  return find(package->layout_digest().text + file, [package, file] { return package->read(file); });
}

bool linking_picture(Paper& paper, const Picture* picture) {
  const float width = ImGui::GetContentRegionAvail().x;
  const float border = 7 * paper.scale();
  const Paper::Touch touch = paper.control(-1, {width, (width - 2 * border) / frame_aspect + 2 * border});
  mark_spot("picture");
  const bool is_lit = touch.hovered || touch.focused;
  const ImVec2 low(ImGui::GetItemRectMin().x + border, ImGui::GetItemRectMin().y + border);
  const ImVec2 high(ImGui::GetItemRectMax().x - border, ImGui::GetItemRectMax().y - border);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  if (picture != nullptr) {
    // Cut to the frame's shape, about its middle.
    const float wider = picture->size().x / picture->size().y / frame_aspect;
    const glm::vec2 half = glm::min(glm::vec2(1 / wider, wider), 1.0F) / 2.0F;
    list.AddImage(picture->texture(), low, high, {0.5F - half.x, 0.5F - half.y},
                  {0.5F + half.x, 0.5F + half.y});
  } else {
    draw_mist(list, low, high);
  }
  list.AddRect(low, high, ink::black, 0, 0, 2 * paper.scale());
  list.AddRect({low.x - border + 2, low.y - border + 2}, {high.x + border - 2, high.y + border - 2},
               is_lit ? ink::red : ink::faded(ink::faint, 0.6F), 0, 0,
               (is_lit ? 2.0F : 1.0F) * paper.scale());
  return touch.pressed;
}

}  // namespace sheaf::client
