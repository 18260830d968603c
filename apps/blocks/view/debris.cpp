#include "apps/blocks/view/debris.hpp"

#include <cairo.h>

namespace tumblegrid::blocks {
namespace {

constexpr int moteSide = 32;

void paintPuff(cairo_t* cairo) {
    constexpr double half = moteSide / 2.0;
    cairo_pattern_t* fading = cairo_pattern_create_radial(half, half, 0.35 * half, half, half, half);
    cairo_pattern_add_color_stop_rgba(fading, 0, 1, 1, 1, 1);
    cairo_pattern_add_color_stop_rgba(fading, 1, 1, 1, 1, 0);
    cairo_set_source(cairo, fading);
    cairo_paint(cairo);
    cairo_pattern_destroy(fading);
}

/// Paints a chip as two facets, one lit and one shaded.
void paintChip(cairo_t* cairo) {
    cairo_scale(cairo, moteSide, moteSide);
    for (const auto& [apex, grey] : {std::pair{Vec2{0.3, 0.08}, 1.0}, {Vec2{0.62, 0.92}, 0.72}}) {
        for (const Vec2 corner : {Vec2{0.05, 0.62}, apex, Vec2{0.95, 0.36}})
            cairo_line_to(cairo, corner.x, corner.y);
        cairo_set_source_rgb(cairo, grey, grey, grey);
        cairo_fill(cairo);
    }
}

void bounceBetween(double& position, double& velocity, double low, double high) {
    if (position < low || position > high) {
        velocity = std::abs(velocity) * (position < low ? 0.4 : -0.4);
        position = position < low ? low : high;
    }
}

} // namespace

void Debris::add(const Mote& like, int count, double spread) {
    constexpr std::size_t most = 400;
    for (int made = 0; made < count && m_motes.size() < most; ++made) {
        Mote& mote = m_motes.emplace_back(like);
        mote.angle = m_random.between(0, 4 * quarterTurn);
        mote.velocity += Rotation::of(mote.angle)({spread * m_random.between(0.2, 1), 0});
        mote.size *= m_random.between(0.6, 1.1);
        mote.seconds *= m_random.between(0.6, 1);
    }
}

void Debris::update(double seconds, const std::optional<Rect>& room) {
    for (Mote& mote : m_motes) {
        mote.age += seconds;
        const double step = std::clamp(mote.age, 0.0, seconds);
        const bool floats = mote.kind == Kind::Dust;
        mote.velocity =
            mote.velocity * std::exp((floats ? -5 : -1.2) * step) + Vec2{0, (floats ? 1.5 : -30) * step};
        mote.position += mote.velocity * step;
        mote.angle += mote.velocity.x * 2 * step;
        if (room) {
            const Rect inside = room->grown(-mote.size / 2);
            bounceBetween(mote.position.x, mote.velocity.x, inside.min.x, inside.max.x);
            bounceBetween(mote.position.y, mote.velocity.y, inside.min.y, inside.max.y);
        }
    }
    std::erase_if(m_motes, [](const Mote& mote) { return mote.age >= mote.seconds; });
}

void Debris::draw(Canvas& canvas, const CellView& cells, const Rect& visible) const {
    const Sprite puff{scrambled(0xD057), moteSide, moteSide, paintPuff};
    const Sprite chip{scrambled(0xC819), moteSide, moteSide, paintChip};
    for (const Mote& mote : m_motes) {
        if (mote.age < 0 || !visible.contains(mote.position))
            continue;
        const double left = 1 - mote.age / mote.seconds;
        const Vec2 at = cells.toCanvas(mote.position);
        const Vec2 size = Vec2{1, 1} * (mote.size * cells.cell);
        switch (mote.kind) {
        case Kind::Dust:
            canvas.sprite(puff, at, size * (1 - 0.6 * left * left), 0, mote.colour.faded(left));
            break;
        case Kind::Spark:
            canvas.sprite(puff, at, {size.x * (1 + 0.35 * length(mote.velocity)), size.y},
                          std::atan2(-mote.velocity.y, mote.velocity.x),
                          mote.colour.faded(std::min(1.0, 2 * left)));
            break;
        case Kind::Chip:
            canvas.sprite(chip, at, size * std::min(1.0, 3 * left), mote.angle, mote.colour);
            break;
        }
    }
}

} // namespace tumblegrid::blocks
