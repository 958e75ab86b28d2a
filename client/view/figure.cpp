#include "client/view/figure.h"

#include <utility>

#include "client/view/piece.h"
#include "package/skinning.h"

namespace sheaf::client {

Figure::Figure(Fixtures& fixtures, std::shared_ptr<const Model> model)
    : palettes_(fixtures.palettes), model_(std::move(model)) {
  const Batches& batches = model_->batches();
  const std::size_t rows = 3 * batches.bones.size();
  if (rows > 0) {
    palette_ = palettes_.claim(rows + model_->material_names().size() + 1);
    std::ranges::fill(palettes_.at(*palette_), glm::vec4(1));
  }
  for (const Batches::Part& part : batches.parts) {
    pieces_.push_back(std::make_unique<Piece>(fixtures, *model_, part));
    if (palette_) pieces_.back()->use_palette(*palette_, *palette_ + rows);
  }
}

Figure::~Figure() {
  if (palette_) palettes_.release(*palette_);
}

bool Figure::place_bones(const std::vector<glm::dmat4>& to_world) {
  const std::span<glm::vec4> rows = palettes_.at(*palette_);
  bool moved = false;
  for (std::size_t i = 0; const Scene::Joint& bone : model_->batches().bones) {
    const glm::mat4 matrix = affine_product(to_world[bone.node], bone.from_mesh);
    for (int axis = 0; axis < 3; ++axis) {
      glm::vec4 row(matrix[0][axis], matrix[1][axis], matrix[2][axis], matrix[3][axis]);
      // An animation can scale a chain of joints past what a float holds.
      if (!(glm::dot(row, row) < 1e24F)) row = glm::vec4(0);
      moved = std::exchange(rows[i++], row) != row || moved;
    }
  }
  return moved;
}

void Figure::place(const std::vector<glm::dmat4>& to_world, const std::vector<bool>& shown) {
  const bool bones_moved = palette_ && place_bones(to_world);
  for (const auto& piece : pieces_) {
    if (piece->is_bent()) {
      piece->follow(palettes_.at(*palette_), bones_moved, shown);
    } else {
      piece->place(to_world[piece->part().node], shown[piece->part().node]);
    }
  }
}

void Figure::place(const Scenery& scenery) {
  const ShapeShifts& shifts = scenery.shape_shifts();
  for (const auto& piece : pieces_) {
    const auto found = shifts.find(piece->part().node);
    piece->reshape(found == shifts.end() ? std::span<const float>() : found->second);
  }
  place(scenery.to_world(), scenery.drawn());
}

void Figure::tint(std::string_view material, glm::vec3 colour) {
  const std::vector<std::string>& names = model_->material_names();
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (names[index] != material) continue;
    if (palette_) palettes_.at(*palette_)[3 * model_->batches().bones.size() + index] = {colour, 1};
    for (const auto& piece : pieces_) {
      if (!piece->is_bent() && piece->part().material == index) piece->tint(colour);
    }
  }
}

void Figure::highlight(const std::function<bool(std::size_t node)>& chosen) {
  for (const auto& piece : pieces_) piece->highlight(chosen(piece->part().node));
}

}  // namespace sheaf::client
