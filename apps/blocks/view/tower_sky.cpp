#include "apps/blocks/view/tower_sky.hpp"

#include "libpuzzle/base/random.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace tumblegrid::blocks {
namespace {

struct SkyPalette {
    Rgba horizon;
    Rgba middle;
    Rgba zenith;
    Rgba land;  ///< The nearest land. Further land fades into the horizon.
    Rgba light; ///< The sun or the moon, and what it shines on.
    double stars = 0;
};

SkyPalette paletteOf(Sky sky, const Theme& theme) {
    constexpr auto rgb = Rgba::hex;
    // clang-format off
    constexpr std::array<SkyPalette, 7> palettes{{
        {rgb(0xa9dcd8), rgb(0x3f86bd), rgb(0x1c3f86), rgb(0x1d5540), rgb(0xfff3c4), 0},
        {rgb(0xffb070), rgb(0x9a4f82), rgb(0x2c2660), rgb(0x142c56), rgb(0xffe2a0), 0.1},
        {rgb(0xf6c283), rgb(0xa9605e), rgb(0x40346e), rgb(0x54261f), rgb(0xfff0d0), 0},
        {rgb(0x6fb9c4), rgb(0x1d4a72), rgb(0x0b1738), rgb(0x21456b), rgb(0xe9fbff), 0.8},
        {rgb(0xa8568c), rgb(0x3a2c6e), rgb(0x110f33), rgb(0x15122e), rgb(0xffe9b0), 0.7},
        {rgb(0x8b9ba6), rgb(0x435266), rgb(0x1d2536), rgb(0x18262b), rgb(0xc9d4de), 0},
        {rgb(0xe0582c), rgb(0x5a1f2e), rgb(0x1c0e1e), rgb(0x1a0c12), rgb(0xffb347), 0.3}}};
    // clang-format on
    SkyPalette palette = palettes.at(static_cast<std::size_t>(sky));
    // The colours are blended towards the theme's well colour, against which its text and pieces are known to
    // be legible.
    const double veil = theme.well.g > 0.5 ? 0.58 : 0.2;
    for (Rgba* colour : {&palette.horizon, &palette.middle, &palette.zenith, &palette.land})
        *colour = colour->mixed(theme.well, veil);
    return palette;
}

/// Returns a pseudo-random number from 0 to 1 that depends only on the arguments.
double hashedRandom(int thing, int aspect) {
    return Random(static_cast<std::uint64_t>(thing) * 64 + aspect, Stream::Effects).unit();
}

double wrapped(double value, double span) {
    return value - std::floor(value / span) * span;
}

class SkyPainter {
public:
    SkyPainter(Canvas& canvas, const Rect& frame, const SkyScene& scene)
        : m_canvas(canvas), m_frame(frame), m_scene(scene), m_palette(paletteOf(scene.sky, canvas.theme())),
          m_space(canvas.theme().well.mixed(m_palette.zenith, 0.15)), m_unit(frame.height() / rows) {}

    void paint() {
        drawAir();
        drawStars();
        if (m_scene.sky == Sky::Glacier)
            drawAurora();
        if (m_scene.sky != Sky::Storm && m_scene.sky != Sky::Volcano)
            drawSun();
        drawClouds();
        for (int layer = 0; layer < 3; ++layer)
            drawLand(layer);
        drawWeather();
    }

private:
    static constexpr double rows = 23;
    static constexpr double airParallax = 0.3;

    /// Returns the canvas point that is `up` units above the frame's foot while the camera is down. It sinks
    /// by `parallax` as the camera rises.
    Vec2 at(double across, double up, double parallax) const {
        return {m_frame.centre().x + across * m_unit,
                m_frame.max.y - (up - m_scene.climb * parallax) * m_unit};
    }
    double reach() const { return m_frame.width() / 2 / m_unit; }

    Rgba airAt(double y) const {
        const double up = (m_frame.max.y - y) / m_unit + m_scene.climb * airParallax;
        const auto fraction = [&](double from, double to) {
            return std::clamp((up - from) / (to - from), 0.0, 1.0);
        };
        return m_palette.horizon.mixed(m_palette.middle, std::sin(fraction(2, 15) * quarterTurn))
            .mixed(m_palette.zenith, fraction(12, 34))
            .mixed(m_space, fraction(34, 60));
    }

    void drawAir() {
        constexpr int bands = 10;
        const auto edge = [&](int band) { return m_frame.min.y + m_frame.height() * band / bands; };
        for (int band = 0; band < bands; ++band)
            m_canvas.gradient({{m_frame.min.x, edge(band)}, {m_frame.max.x, edge(band + 1)}},
                              airAt(edge(band)), airAt(edge(band + 1)));
    }

    void drawStars() {
        const double night = std::min(1.0, m_palette.stars + std::max(0.0, m_scene.climb - 25) / 70);
        for (int star = 0; night > 0 && star < 4 * reach(); ++star) {
            const double up = wrapped(hashedRandom(star, 1) * rows - m_scene.climb * 0.05, rows);
            const double clear = std::clamp((up + m_scene.climb * airParallax - 7) / 10, 0.0, 1.0);
            const double twinkle = 0.75 + 0.25 * std::sin(m_scene.seconds * 1.5 + star);
            m_canvas.disc(at((2 * hashedRandom(star, 0) - 1) * reach(), up, 0),
                          std::max(0.6, m_unit * 0.06 * hashedRandom(star, 2)),
                          white.faded(night * clear * twinkle * (0.4 + 0.5 * hashedRandom(star, 3))));
        }
    }

    void drawSun() {
        const bool setting = m_scene.sky == Sky::Coast;
        const Vec2 centre = at(setting ? -7.5 : 8, setting ? 6 : 15.5, 0.14);
        const double radius = m_unit * (setting ? 2.4 : 1.2);
        for (const double halo : {2.3, 1.75, 1.32})
            m_canvas.disc(centre, radius * halo, m_palette.light.faded(0.06));
        m_canvas.disc(centre, radius, m_palette.light.mixed(airAt(centre.y), 0.12));
    }

    void drawAurora() {
        constexpr double step = 0.25;
        constexpr Rgba glow = Rgba::hex(0x5ff0b4);
        for (int ray = 0; ray * step < 2 * reach(); ++ray) {
            const double x = ray * step - reach();
            const double phase = x * 0.22 + m_scene.seconds * 0.15;
            const Vec2 foot = at(x, 14 + 2 * std::sin(phase) + 0.6 * std::sin(2.7 * phase), 0.08);
            const Vec2 side{step * m_unit, 0};
            const Rgba light = glow.faded(0.2 + 0.07 * std::sin(5 * phase));
            m_canvas.gradient({foot - Vec2{0, 5 * m_unit}, foot + side}, glow.faded(0), light);
            m_canvas.gradient({foot, foot + side + Vec2{0, m_unit}}, light, glow.faded(0));
        }
    }

    void drawClouds() {
        constexpr double parallax = 0.55;
        const bool heavy = m_scene.sky == Sky::Storm || m_scene.sky == Sky::Volcano;
        const double pitch = heavy ? 1.7 : 3.4;
        const int count = static_cast<int>(55 / pitch); // The sky is clear above the last cloud.
        for (int cloud = 0; cloud < count; ++cloud) {
            const double size = (heavy ? 1.1 : 0.6) + 0.6 * hashedRandom(cloud, 4);
            const double span = 2 * reach() + 8 * size;
            const double drift = m_scene.seconds * (heavy ? 0.5 : 0.16) * size;
            const Vec2 foot =
                at(wrapped(cloud * 0.382 * span + drift, span) - span / 2, 10 + cloud * pitch, parallax);
            const double puff = size * m_unit;
            if (foot.y < m_frame.min.y || foot.y - 3 * puff > m_frame.max.y)
                continue;
            const Rgba colour =
                airAt(foot.y).mixed(m_palette.light, heavy ? 0.07 + 0.07 * hashedRandom(cloud, 5) : 0.2);
            m_canvas.fill(Rect::at(foot - Vec2{3 * puff, puff}, {6 * puff, puff}), colour, puff / 2);
            m_canvas.disc(foot + Vec2{-1.3, -0.95} * puff, 0.85 * puff, colour);
            m_canvas.disc(foot + Vec2{0.1, -1.25} * puff, 1.2 * puff, colour);
            m_canvas.disc(foot + Vec2{1.5, -0.85} * puff, 0.75 * puff, colour);
        }
    }

    /// Layer 0 is the furthest.
    void drawLand(int layer) {
        const double parallax = 0.14 + 0.11 * layer;
        const double ground = 4.6 - 1.9 * layer;
        const double level = at(0, ground, parallax).y;
        if (level - 10 * m_unit > m_frame.max.y)
            return;
        const Rgba colour =
            m_palette.horizon.mixed(m_palette.middle, 0.3).mixed(m_palette.land, 0.34 + 0.31 * layer);
        const double pitch = m_scene.sky == Sky::City ? 2.1 : 6.5;
        const int count = static_cast<int>(reach() / pitch) + 2;
        for (int place = -count; place <= count; ++place) {
            const int thing = 1000 + 100 * layer + place;
            drawLandmark(at((place + 0.7 * hashedRandom(thing, 6)) * pitch, ground, parallax), thing, layer,
                         colour);
        }
        if (level < m_frame.max.y)
            m_canvas.fill({{m_frame.min.x, level - 1},
                           {m_frame.max.x, std::min(m_frame.max.y, at(0, ground - 2.2, parallax + 0.11).y +
                                                                       (layer == 2 ? m_frame.height() : 0))}},
                          colour);
        if (m_scene.sky == Sky::Coast)
            drawGlitter(level, layer);
    }

    /// Corners are in units from `foot`, y up.
    void shape(Vec2 foot, Polygon corners, Rgba colour) {
        for (Vec2& corner : corners)
            corner = foot + Vec2{corner.x, -corner.y} * m_unit;
        m_canvas.fill(corners, colour);
    }

    void drawLandmark(Vec2 foot, int thing, int layer, Rgba colour) {
        const double size = (0.45 + 0.55 * hashedRandom(thing, 7)) * (1 - 0.2 * layer);
        switch (m_scene.sky) {
        case Sky::Meadow:
        case Sky::Storm:
            drawHill(foot, 6.5, 3.4 * size, colour);
            for (int tree = 0; tree < 2 * layer; ++tree) {
                const double x = 7 * hashedRandom(thing, 8 + tree) - 3.5;
                const double y = 3.4 * size * (1 - x * x / (6.5 * 6.5)) - 0.15;
                const double tall = 0.5 + 0.45 * layer;
                shape(foot, {{x - 0.3 * tall, y}, {x + 0.3 * tall, y}, {x, y + tall}}, colour);
            }
            break;
        case Sky::Coast:
            if (layer == 0 && thing % 3 == 2)
                drawHill(foot, 3.5, 1.6 * size, colour.mixed(m_palette.land, 0.3));
            break;
        case Sky::Desert: {
            const double half = 0.5 + 1.6 * hashedRandom(thing, 8);
            shape(foot, {{-half - 2, 0}, {half + 2, 0}, {half, 2 * size}, {-half, 2 * size}}, colour);
            shape(foot, {{-half - 0.3, 0}, {half + 0.3, 0}, {half - 0.2, 5 * size}, {-half + 0.2, 5 * size}},
                  colour);
            break;
        }
        case Sky::Glacier:
        case Sky::Volcano:
            drawPeak(foot, 7.5 * size, layer, colour);
            break;
        case Sky::City:
            drawBlock(foot, 9 * size * (0.5 + 0.5 * hashedRandom(thing, 8)), thing, layer, colour);
            break;
        }
    }

    void drawHill(Vec2 foot, double half, double height, Rgba colour) {
        constexpr int steps = 8;
        Polygon corners;
        for (int step = -steps; step <= steps; ++step) {
            const double fraction = 1.0 * step / steps;
            corners.push_back({half * fraction, height * (1 - fraction * fraction)});
        }
        shape(foot, std::move(corners), colour);
    }

    void drawPeak(Vec2 foot, double height, int layer, Rgba colour) {
        const double half = 0.95 * height;
        const Rgba cap = colour.mixed(m_palette.light, 0.6 - 0.12 * layer);
        if (m_scene.sky == Sky::Glacier) {
            shape(foot, {{-half, 0}, {half, 0}, {0, height}}, colour);
            shape(foot, {{0.25 * half, 0}, {half, 0}, {0, height}}, colour.mixed(m_palette.light, 0.1));
            shape(
                foot,
                {{-0.27 * half, 0.73 * height}, {0, 0.62 * height}, {0.3 * half, 0.7 * height}, {0, height}},
                cap);
            return;
        }
        const double rim = 0.78 * height;
        shape(foot, {{-half, 0}, {half, 0}, {0.14 * half, rim}, {-0.14 * half, rim}}, colour);
        if (layer == 2)
            return;
        shape(foot, {{-0.14 * half, rim}, {0, 0.9 * rim}, {0.14 * half, rim}}, cap);
        shape(foot, {{-0.05 * half, 0.96 * rim}, {0.16 * half, 0.35 * rim}, {0.05 * half, 0.96 * rim}}, cap);
    }

    void drawBlock(Vec2 foot, double height, int thing, int layer, Rgba colour) {
        m_canvas.fill(Rect::at(foot - Vec2{0.95, height} * m_unit, Vec2{1.9, height} * m_unit), colour);
        for (int window = 0; layer > 0 && window < 3 * static_cast<int>(height / 0.7); ++window) {
            const int storey = window / 3;
            if (hashedRandom(thing * 64 + window, 9) < 0.3)
                m_canvas.fill(
                    Rect::at(foot + Vec2{-0.65 + 0.52 * (window % 3), 0.35 + 0.7 * storey - height} * m_unit,
                             Vec2{0.24, 0.3} * m_unit),
                    colour.mixed(m_palette.light, 0.25 * layer));
        }
    }

    void drawGlitter(double level, int layer) {
        for (int glint = 0; glint < 7; ++glint) {
            const int thing = 10 * layer + glint;
            const double sway = 0.5 * std::sin(m_scene.seconds * 0.7 + thing);
            const double x = at(-7.5 + sway + (hashedRandom(thing, 10) - 0.5) * (2 + 2 * layer), 0, 0).x;
            m_canvas.fill(Rect::around({x, level + (0.15 + 0.26 * glint) * m_unit},
                                       Vec2{1 + 2.5 * hashedRandom(thing, 11), 0.08} * m_unit),
                          m_palette.light.faded(0.45 - 0.13 * layer));
        }
    }

    /// Calls `draw` for specks that fill the frame, each moving at about `speed`, in units a second.
    template <class Draw>
    void forEachSpeck(double density, Vec2 speed, Draw draw) const {
        for (int speck = 0; speck < density * reach(); ++speck) {
            const Vec2 gone = speed * m_scene.seconds * (0.6 + 0.8 * hashedRandom(speck, 14));
            const double span = 2 * reach() + 6;
            draw(at(wrapped(hashedRandom(speck, 12) * span + gone.x, span) - span / 2,
                    wrapped(hashedRandom(speck, 13) * rows + gone.y - m_scene.climb * 0.8, rows), 0),
                 hashedRandom(speck, 15));
        }
    }

    void drawWeather() {
        if (m_scene.sky == Sky::Storm)
            forEachSpeck(3, {0, -17}, [&](Vec2 point, double size) {
                m_canvas.line(point, point + Vec2{0.2 * m_scene.wind, 0.5 + size / 2} * m_unit,
                              m_palette.light.faded(0.22), 1);
            });
        if (m_scene.sky == Sky::Glacier || m_scene.sky == Sky::Volcano)
            forEachSpeck(2, {0.4, m_scene.sky == Sky::Glacier ? -1.1 : 1.4}, [&](Vec2 point, double size) {
                m_canvas.disc(point, (0.04 + 0.06 * size) * m_unit, m_palette.light.faded(0.55));
            });
        if (const double force = std::min(std::abs(m_scene.wind), 2.0); force > 0.05)
            forEachSpeck(0.7, {std::copysign(16, m_scene.wind), 0}, [&](Vec2 point, double size) {
                m_canvas.fill(Rect::around(point, {(1 + 2 * size) * force * m_unit, 2}),
                              white.faded(0.13 * force), 1);
            });
    }

    Canvas& m_canvas;
    Rect m_frame;
    SkyScene m_scene;
    SkyPalette m_palette;
    Rgba m_space;
    /// The size of a cell in the usual view. The sky is too far off to shrink when the camera pulls back.
    double m_unit;
};

} // namespace

void drawSky(Canvas& canvas, const Rect& frame, const SkyScene& scene) {
    if (frame.width() >= 1 && frame.height() >= 1)
        SkyPainter(canvas, frame, scene).paint();
}

} // namespace tumblegrid::blocks
