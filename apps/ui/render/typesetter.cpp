#include "apps/ui/render/typesetter.hpp"

#include "libpuzzle/base/random.hpp"

#include <fmt/format.h>
#include <pango/pangocairo.h>

#include <set>
#include <utility>

namespace tumblegrid::inline ui {

namespace {

/// An emoji that no font has is better left out than drawn as a box.
bool isMissingPictograph(PangoGlyph glyph) {
    const GUnicodeType type = g_unichar_type(glyph & ~PANGO_GLYPH_UNKNOWN_FLAG);
    return (glyph & PANGO_GLYPH_UNKNOWN_FLAG) != 0 &&
           (type == G_UNICODE_OTHER_SYMBOL || type == G_UNICODE_MODIFIER_SYMBOL);
}

} // namespace

struct Typesetter::Pango {
    PangoFontMap* fontMap = pango_cairo_font_map_new();
    PangoContext* context = pango_font_map_create_context(fontMap);
    PangoLayout* layout = pango_layout_new(context);
    std::set<PangoFont*> fonts; ///< Kept alive, since glyphs are known by their font's address.

    Pango() {
        cairo_font_options_t* options = cairo_font_options_create();
        cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
        cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_SLIGHT);
        pango_cairo_context_set_font_options(context, options);
        cairo_font_options_destroy(options);
        pango_context_set_round_glyph_positions(context, FALSE);

        // Digits of equal width keep a running clock from jittering.
        PangoAttrList* attributes = pango_attr_list_new();
        pango_attr_list_insert(attributes, pango_attr_font_features_new("tnum=1,liga=0"));
        pango_layout_set_attributes(layout, attributes);
        pango_attr_list_unref(attributes);
        pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
        pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
        pango_layout_set_line_spacing(layout, 1.08F);
    }
    Pango(const Pango&) = delete;
    Pango& operator=(const Pango&) = delete;
    ~Pango() {
        g_object_unref(layout);
        for (PangoFont* font : fonts)
            g_object_unref(font);
        g_object_unref(context);
        g_object_unref(fontMap);
    }

    void configure(const Request& request) const {
        PangoFontDescription* font = pango_font_description_new();
        pango_font_description_set_family_static(font, "Lato,sans-serif");
        pango_font_description_set_weight(font, request.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
        pango_font_description_set_absolute_size(font, request.size * PANGO_SCALE);
        pango_layout_set_font_description(layout, font);
        pango_font_description_free(font);

        pango_layout_set_width(layout, request.width > 0 ? request.width * PANGO_SCALE : -1);
        pango_layout_set_height(layout, -request.lines);
        pango_layout_set_single_paragraph_mode(layout, request.lines == 1 ? TRUE : FALSE);
        pango_layout_set_alignment(layout, request.centred ? PANGO_ALIGN_CENTER : PANGO_ALIGN_LEFT);
        gchar* valid = g_utf8_make_valid(request.text.data(), static_cast<gssize>(request.text.size()));
        pango_layout_set_text(layout, valid, -1);
        g_free(valid);
    }

    /// `origin` is on the baseline. A glyph is painted for each third of a pixel at which it can start,
    /// which keeps small text evenly spaced and still sharp.
    Glyph glyphAt(PangoFont* font, PangoGlyph id, bool coloured, Vec2 origin) {
        if (fonts.insert(font).second)
            g_object_ref(font);
        PangoRectangle ink;
        pango_font_get_glyph_extents(font, id, &ink, nullptr);
        pango_extents_to_pixels(&ink, nullptr);
        const Vec2 whole{std::floor(origin.x), std::round(origin.y)};
        const int third = static_cast<int>((origin.x - whole.x) * 3);
        const Vec2 corner{ink.x - 1.0, ink.y - 1.0};

        const auto paint = [=](cairo_t* cairo) {
            PangoGlyphInfo info{.glyph = id};
            PangoGlyphString string{.num_glyphs = 1, .glyphs = &info};
            cairo_set_source_rgb(cairo, 1, 1, 1);
            cairo_move_to(cairo, third / 3.0 - corner.x, -corner.y);
            if (coloured)
                return pango_cairo_show_glyph_string(cairo, font, &string);
            pango_cairo_glyph_string_path(cairo, font, &string);
            cairo_fill(cairo);
        };
        return {scrambled(scrambled(reinterpret_cast<std::uintptr_t>(font)) + id * 3ULL + third),
                Rect::at(whole + corner, {ink.width + 3.0, ink.height + 2.0}), paint, coloured};
    }

    Block shape(const Request& request) {
        configure(request);
        PangoRectangle extent;
        pango_layout_get_pixel_extents(layout, nullptr, &extent);
        Block block{{1.0 * extent.width, 1.0 * extent.height},
                    std::round(1.0 * pango_layout_get_baseline(layout) / PANGO_SCALE) - extent.y,
                    {}};

        PangoLayoutIter* cursor = pango_layout_get_iter(layout);
        do {
            const PangoLayoutRun* run = pango_layout_iter_get_run_readonly(cursor);
            if (run == nullptr)
                continue;
            PangoRectangle place;
            pango_layout_iter_get_run_extents(cursor, nullptr, &place);
            Vec2 pen{1.0 * place.x, 1.0 * pango_layout_iter_get_baseline(cursor)};
            for (int index = 0; index < run->glyphs->num_glyphs; ++index) {
                const PangoGlyphInfo& info = run->glyphs->glyphs[index];
                const Vec2 offset{1.0 * info.geometry.x_offset, 1.0 * info.geometry.y_offset};
                if (info.glyph != PANGO_GLYPH_EMPTY && !isMissingPictograph(info.glyph) &&
                    run->item->analysis.font != nullptr)
                    block.glyphs.push_back(
                        glyphAt(run->item->analysis.font, info.glyph, info.attr.is_color != 0,
                                (pen + offset) / PANGO_SCALE - Vec2{1.0 * extent.x, 1.0 * extent.y}));
                pen.x += info.geometry.width;
            }
        } while (pango_layout_iter_next_run(cursor) != FALSE);
        pango_layout_iter_free(cursor);
        return block;
    }
};

Typesetter::Typesetter() : m_pango(std::make_unique<Pango>()) {}
Typesetter::~Typesetter() = default;

const Typesetter::Block& Typesetter::set(const Request& request) {
    std::string key = fmt::format("{} {:d} {} {} {:d} {}", request.size, request.bold, request.width,
                                  request.lines, request.centred, request.text);
    if (const auto found = m_recent.find(key); found != m_recent.end())
        return found->second;

    // The cache has two generations. Text that is not used for a whole generation is dropped.
    constexpr std::size_t generation = 1000;
    auto older = m_older.extract(key);
    if (m_recent.size() >= generation)
        m_older = std::exchange(m_recent, {});
    Block block = older ? std::move(older.mapped()) : m_pango->shape(request);
    return m_recent[std::move(key)] = std::move(block);
}

} // namespace tumblegrid::inline ui
