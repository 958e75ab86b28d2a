#include "client/text/shaper.h"

#include <pango/pangocairo.h>

#include <span>

#include "world/text.h"

namespace sheaf::client {
namespace {

constexpr std::size_t most_glyphs_kept = 8000;

template <class Object>
std::shared_ptr<Object> owned(Object* object) {
  return {object, g_object_unref};
}

/// Cairo's pixels are multiplied by their alpha.
glm::u8vec4 plain_colour(std::uint32_t argb) {
  const glm::uvec4 given = glm::uvec4(argb >> 16, argb >> 8, argb, argb >> 24) & 0xFFU;
  return {given.a == 0 ? glm::uvec3(255) : glm::uvec3(given) * 255U / given.a, given.a};
}

Glyph draw_glyph(PangoFont* font, PangoGlyphInfo info) {
  PangoRectangle ink;
  pango_font_get_glyph_extents(font, info.glyph, &ink, nullptr);
  pango_extents_to_pixels(&ink, nullptr);
  if (ink.width <= 0 || ink.height <= 0) return {};
  Glyph glyph{{{ink.width + 2, ink.height + 2}}, info.attr.is_color != 0, {ink.x - 1, ink.y - 1}};
  const glm::ivec2 size = glyph.pixels.size;
  std::vector<std::uint32_t> argb(static_cast<std::size_t>(size.x) * size.y);
  cairo_surface_t* surface = cairo_image_surface_create_for_data(
      reinterpret_cast<unsigned char*>(argb.data()), CAIRO_FORMAT_ARGB32, size.x, size.y, 4 * size.x);
  cairo_t* pen = cairo_create(surface);
  cairo_set_source_rgb(pen, 1, 1, 1);
  cairo_move_to(pen, -glyph.corner.x, -glyph.corner.y);
  info.geometry = {};
  int cluster = 0;
  PangoGlyphString alone{.num_glyphs = 1, .glyphs = &info, .log_clusters = &cluster, .space = 1};
  pango_cairo_show_glyph_string(pen, font, &alone);
  cairo_destroy(pen);
  cairo_surface_destroy(surface);
  std::ranges::transform(argb, std::back_inserter(glyph.pixels.colours), plain_colour);
  return glyph;
}

std::vector<Shaped::Letter> letters_in(PangoLayout* layout, int left) {
  int count = 0;
  const PangoLogAttr* attributes = pango_layout_get_log_attrs_readonly(layout, &count);
  const char* text = pango_layout_get_text(layout);
  std::vector<Shaped::Letter> letters;
  for (const char* next = text; *next != 0; next = g_utf8_next_char(next), ++attributes) {
    if (attributes->is_cursor_position == 0) continue;
    PangoRectangle box;
    pango_layout_index_to_pos(layout, static_cast<int>(next - text), &box);
    letters.push_back({static_cast<std::size_t>(next - text), static_cast<float>(box.x - left) / PANGO_SCALE,
                       static_cast<float>(box.x + box.width - left) / PANGO_SCALE});
  }
  return letters;
}

}  // namespace

struct Shaper::Pango {
  Pango() {
    cairo_font_options_t* options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context.get(), options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context.get(), FALSE);
  }

  /// ImGui sizes a font by its lines and Pango by its em, and their letters must match.
  void choose_font(PangoLayout* layout, const Copy& copy) const {
    constexpr double trial = 100 * PANGO_SCALE;
    PangoFontDescription* wanted = pango_font_description_new();
    pango_font_description_set_family(wanted, (copy.family + ",Noto Serif,serif").c_str());
    pango_font_description_set_style(wanted, copy.italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
    pango_font_description_set_absolute_size(wanted, trial);
    PangoFontMetrics* metrics =
        pango_font_get_metrics(owned(pango_context_load_font(context.get(), wanted)).get(), nullptr);
    const double line = pango_font_metrics_get_ascent(metrics) + pango_font_metrics_get_descent(metrics);
    pango_font_metrics_unref(metrics);
    pango_font_description_set_absolute_size(wanted,
                                             copy.line_height * PANGO_SCALE * trial / std::max(line, trial));
    pango_layout_set_font_description(layout, wanted);
    pango_font_description_free(wanted);
  }

  void place(const PangoGlyphItem& run, int x, int baseline, int line_height, Shaped& shaped) {
    PangoFont* font = run.item->analysis.font;
    if (font == nullptr) return;
    if (!fonts.contains(font)) fonts.emplace(font, owned(g_object_ref(font)));
    for (const PangoGlyphInfo& info : std::span(run.glyphs->glyphs, run.glyphs->num_glyphs)) {
      const glm::ivec2 origin(PANGO_PIXELS(x + info.geometry.x_offset),
                              baseline + PANGO_PIXELS(info.geometry.y_offset));
      x += info.geometry.width;
      // A tower of accents would otherwise write over other people's lines.
      if (info.glyph == PANGO_GLYPH_EMPTY || std::abs(origin.y - baseline) > line_height / 2) continue;
      std::shared_ptr<const Glyph>& glyph = glyphs[{font, info.glyph}];
      if (!glyph) glyph = std::make_shared<const Glyph>(draw_glyph(font, info));
      if (!glyph->pixels.colours.empty()) shaped.glyphs.push_back({glyph, origin});
    }
  }

  std::shared_ptr<PangoFontMap> font_map = owned(pango_cairo_font_map_new());
  std::shared_ptr<PangoContext> context = owned(pango_font_map_create_context(font_map.get()));
  std::map<PangoFont*, std::shared_ptr<PangoFont>> fonts;  ///< Held, so that no other takes one's address.
  std::map<std::pair<PangoFont*, PangoGlyph>, std::shared_ptr<const Glyph>> glyphs;
};

Shaper::Shaper() : pango_(std::make_unique<Pango>()) {}

Shaper::~Shaper() = default;

Shaped Shaper::shape(const Copy& copy) {
  if (pango_->glyphs.size() > most_glyphs_kept) {
    pango_->glyphs.clear();
    pango_->fonts.clear();
  }
  const auto held = owned(pango_layout_new(pango_->context.get()));
  PangoLayout* layout = held.get();
  pango_->choose_font(layout, copy);
  pango_layout_set_text(layout, clean_text(copy.text).c_str(), -1);
  pango_layout_set_width(layout, copy.wrap > 0 ? copy.wrap * PANGO_SCALE : -1);
  pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_single_paragraph_mode(layout, copy.is_edited ? TRUE : FALSE);
  PangoRectangle whole;
  pango_layout_get_extents(layout, nullptr, &whole);

  Shaped shaped{
      .size = {PANGO_PIXELS_CEIL(whole.width), pango_layout_get_line_count(layout) * copy.line_height},
      .unknown = pango_layout_get_unknown_glyphs_count(layout)};
  const std::unique_ptr<PangoLayoutIter, void (*)(PangoLayoutIter*)> runs(pango_layout_get_iter(layout),
                                                                          pango_layout_iter_free);
  int baseline = copy.ascent;
  for (bool more = true; more; more = pango_layout_iter_next_run(runs.get()) != 0) {
    PangoRectangle box;
    pango_layout_iter_get_run_extents(runs.get(), nullptr, &box);
    if (const PangoGlyphItem* run = pango_layout_iter_get_run_readonly(runs.get())) {
      pango_->place(*run, box.x - whole.x, baseline, copy.line_height, shaped);
    } else {
      baseline += copy.line_height;
    }
  }
  if (copy.is_edited) shaped.letters = letters_in(layout, whole.x);
  return shaped;
}

}  // namespace sheaf::client
