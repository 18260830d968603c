#include "libgrid/study/measures.hpp"
#include "libgrid/study/study_report.hpp"
#include "libpuzzle/base/vec2.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <string_view>

namespace tumblegrid::inline grid {
namespace {

std::string escapedForXml(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        if (letter == '&' || letter == '<' || letter == '>')
            escaped += fmt::format("&#{};", static_cast<int>(letter));
        else
            escaped += static_cast<unsigned char>(letter) < ' ' ? '?' : letter;
    }
    return escaped;
}

/// Just enough SVG for a chart. Units are pixels, y down. Colours are CSS, and never a user's text.
class Svg {
public:
    struct Pen {
        std::string_view colour;
        double width = 1;
        double opacity = 1;
        bool dashed = false;
    };
    struct Type {
        std::string_view colour;
        double size = 12;
        std::string_view anchor = "start"; ///< Or "middle" or "end".
        bool bold = false;
    };

    void line(std::span<const Vec2> points, const Pen& pen) {
        m_elements += "<polyline points=\"";
        for (const Vec2 point : points)
            m_elements += fmt::format("{:.1f},{:.1f} ", point.x, point.y);
        m_elements +=
            fmt::format("\" fill=\"none\" stroke=\"{}\" stroke-width=\"{}\" opacity=\"{}\"{}/>\n", pen.colour,
                        pen.width, pen.opacity, pen.dashed ? " stroke-dasharray=\"5 2\"" : "");
    }

    void line(Vec2 from, Vec2 to, const Pen& pen) { line(std::array{from, to}, pen); }

    void dot(Vec2 centre, double radius, const Pen& pen) {
        m_elements +=
            fmt::format("<circle cx=\"{:.1f}\" cy=\"{:.1f}\" r=\"{}\" fill=\"{}\" opacity=\"{}\"/>\n",
                        centre.x, centre.y, radius, pen.colour, pen.opacity);
    }

    void text(Vec2 baseline, std::string_view text, const Type& type) {
        m_elements += fmt::format(
            "<text x=\"{:.1f}\" y=\"{:.1f}\" fill=\"{}\" font-size=\"{}\" text-anchor=\"{}\"{}>{}</text>\n",
            baseline.x, baseline.y, type.colour, type.size, type.anchor,
            type.bold ? " font-weight=\"bold\"" : "", escapedForXml(text));
    }

    /// On white, so that it reads on a dark page too.
    std::string document(Vec2 size, std::string_view title) const {
        return fmt::format(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0}\" height=\"{1}\" viewBox=\"0 0 {0} {1}\" "
            "font-family=\"Lato, Helvetica, Arial, sans-serif\" stroke-linejoin=\"round\">\n"
            "<title>{2}</title>\n<rect width=\"{0}\" height=\"{1}\" fill=\"#fff\"/>\n{3}</svg>\n",
            size.x, size.y, escapedForXml(title), m_elements);
    }

private:
    std::string m_elements;
};

constexpr Vec2 chartSize{1000, 800};
constexpr double chartMargin = 20;
constexpr std::string_view inkColour = "#1d2433";
constexpr std::string_view faintColour = "#667085";
constexpr std::string_view ruleColour = "#e4e7ec";

/// Blue and orange stay apart for colour-blind readers; the dashes do so in print.
constexpr std::array<Svg::Pen, 2> sidePens{{{"#0072b2", 2}, {"#d55e00", 2, 1, true}}};

/// From zero up to a round number, in round steps.
struct Axis {
    double step = 1;
    double top = 1;

    static Axis reaching(double most) {
        if (most <= 0)
            return {};
        const double rough = most / 4;
        const double power = std::pow(10, std::floor(std::log10(rough)));
        const double step = power * (rough <= power       ? 1
                                     : rough <= 2 * power ? 2
                                     : rough <= 5 * power ? 5
                                                          : 10);
        return {step, std::ceil(most / step) * step};
    }
    int steps() const { return static_cast<int>(std::lround(top / step)); }
};

std::string tickLabel(double value) {
    return value >= 1e6   ? fmt::format("{:g}M", value / 1e6)
           : value >= 1e4 ? fmt::format("{:g}k", value / 1e3)
                          : fmt::format("{:g}", value);
}

/// One small chart with its title and its scale of values.
class Panel {
public:
    Panel(Svg& svg, Vec2 corner, Vec2 size, std::string_view title, double most)
        : m_origin{corner.x + 42, corner.y + size.y - 42}, m_extent{size.x - 62, size.y - 88},
          m_axis(Axis::reaching(most)) {
        svg.text(corner + Vec2{0, 14}, title, {inkColour, 14, "start", true});
        for (int i = 0; i <= m_axis.steps(); ++i) {
            const double value = i * m_axis.step;
            svg.line(at(0, value), at(1, value), {i == 0 ? faintColour : ruleColour});
            svg.text(at(0, value) + Vec2{-6, 4}, tickLabel(value), {faintColour, 11, "end"});
        }
    }

    /// `across` runs from 0 to 1.
    Vec2 at(double across, double value) const {
        return m_origin + Vec2{across * m_extent.x, -value / m_axis.top * m_extent.y};
    }

private:
    Vec2 m_origin;
    Vec2 m_extent;
    Axis m_axis;
};

/// Each seed is a line from its left game to its right one, under the line of the means.
void drawMeasure(Svg& svg, Vec2 corner, Vec2 size, const Study& study, const Measure& measure) {
    constexpr std::size_t mostLines = 100;
    constexpr std::array across{0.25, 0.75};
    const std::array series{seriesOf(study, measure, 0), seriesOf(study, measure, 1)};
    const Panel panel(svg, corner, size, measure.title,
                      std::max(std::ranges::max(series[0]), std::ranges::max(series[1])));
    for (std::size_t game = 0; game < std::min(mostLines, study.pairs.size()); ++game)
        svg.line(panel.at(across[0], series[0][game]), panel.at(across[1], series[1][game]),
                 {faintColour, 1, 0.2});

    const PairedDifference paired = compared(study, measure);
    const std::array means{paired.leftMean, paired.rightMean};
    svg.line(panel.at(across[0], means[0]), panel.at(across[1], means[1]), {inkColour, 2});
    for (const int side : {0, 1}) {
        svg.dot(panel.at(across[side], means[side]), 5, sidePens[side]);
        svg.text(panel.at(across[side], 0) + Vec2{0, 16}, figureText(means[side]),
                 {sidePens[side].colour, 12, "middle", true});
    }
    svg.text(corner + Vec2{0, 31},
             "difference " + figureText(paired.difference, true) +
                 (paired.margin ? " ± " + figureText(*paired.margin) : ""),
             {faintColour, 12});
}

void drawByPiece(Svg& svg, Vec2 corner, Vec2 size, const Study& study, std::string_view title,
                 std::int64_t PieceTotals::* sum) {
    constexpr std::size_t mostPoints = 400;
    std::array<std::vector<Vec2>, 2> curves;
    Vec2 most{4, 0};
    for (const int side : {0, 1}) {
        const std::vector<PieceTotals>& totals = study.byPiece[side];
        for (std::size_t piece = 0; piece < totals.size(); piece += totals.size() / mostPoints + 1) {
            const Vec2 point{static_cast<double>(piece + 1), static_cast<double>(totals[piece].*sum) /
                                                                 static_cast<double>(totals[piece].games)};
            curves[side].push_back(point);
            most = {std::max(most.x, point.x), std::max(most.y, point.y)};
        }
    }
    const Panel panel(svg, corner, size, title, most.y);
    const Axis pieces = Axis::reaching(most.x);
    for (int i = 0; i <= pieces.steps(); ++i)
        svg.text(panel.at(i * pieces.step / pieces.top, 0) + Vec2{0, 15}, tickLabel(i * pieces.step),
                 {faintColour, 11, "middle"});
    svg.text(panel.at(0.5, 0) + Vec2{0, 31}, "pieces landed", {faintColour, 12, "middle"});
    svg.text(corner + Vec2{0, 31}, "mean of the games that got so far", {faintColour, 12});
    for (const int side : {0, 1}) {
        for (Vec2& point : curves[side])
            point = panel.at(point.x / pieces.top, point.y);
        svg.line(curves[side], sidePens[side]);
    }
}

void drawHeading(Svg& svg, const Study& study, std::string_view title) {
    svg.text({chartMargin, 34}, title, {inkColour, 20, "start", true});
    svg.text({chartMargin, 56}, conditionsOf(study), {faintColour, 13});
    svg.text({chartMargin, 74},
             "A thin line is one seed, the dots are means, and a difference is right minus left with its 95% "
             "interval.",
             {faintColour, 13});
    for (const int side : {0, 1}) {
        const Vec2 key{chartSize.x - 250, 30.0 + 20 * side};
        svg.line(key, key + Vec2{26, 0}, sidePens[side]);
        svg.text(key + Vec2{34, 4},
                 (side == 0 ? "left: " : "right: ") + nameOf(study.setup.sides[side].board), {inkColour, 13});
    }
}

void drawPanels(Svg& svg, const Study& study) {
    constexpr double top = 96;
    constexpr Vec2 small{(chartSize.x - 2 * chartMargin) / 4, 220};
    constexpr Vec2 wide{(chartSize.x - 2 * chartMargin) / 3, 256};
    int index = 0;
    for (const Measure& measure : studyMeasures()) {
        const int row = index / 4;
        drawMeasure(svg, {chartMargin + small.x * (index % 4), top + small.y * row}, small, study, measure);
        ++index;
    }
    const Vec2 corner{chartMargin, top + 2 * small.y};
    drawByPiece(svg, corner, wide, study, "Stack height in rows", &PieceTotals::stackHeight);
    drawByPiece(svg, corner + Vec2{wide.x, 0}, wide, study, "Gaps in cells", &PieceTotals::gaps);
    drawByPiece(svg, corner + Vec2{2 * wide.x, 0}, wide, study, "Score", &PieceTotals::score);
}

} // namespace

std::string studyChart(const Study& study) {
    const std::string title =
        fmt::format("{} against {}", nameOf(study.setup.sides[0].board), nameOf(study.setup.sides[1].board));
    Svg svg;
    drawHeading(svg, study, title);
    if (!study.pairs.empty())
        drawPanels(svg, study);
    return svg.document(chartSize, title);
}

} // namespace tumblegrid::inline grid
