#include "libgrid/report/study_report.hpp"
#include "libpuzzle/base/svg.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

namespace tumblegrid::inline grid {
namespace {

constexpr Vec2 chartSize{1000, 800};
constexpr double chartMargin = 20;
constexpr int axisSteps = 4;

/// The dashes tell the sides apart in print.
constexpr std::array<Svg::Pen, 2> sidePens{{{Svg::series[0], 2}, {Svg::series[1], 2, 1, true}}};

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
          m_axis(ChartAxis::reaching(most, axisSteps)) {
        svg.text(corner + Vec2{0, 14}, title, {Svg::ink, 14, "start", true});
        for (int i = 0; i <= m_axis.steps; ++i) {
            const double value = i * m_axis.step;
            svg.line(at(0, value), at(1, value), {i == 0 ? Svg::faint : Svg::rule});
            svg.text(at(0, value) + Vec2{-6, 4}, tickLabel(value), {Svg::faint, 11, "end"});
        }
    }

    /// The pixel position of a value. `across` runs from 0 at the left to 1 at the right.
    Vec2 at(double across, double value) const {
        return m_origin + Vec2{across * m_extent.x, -value / m_axis.top() * m_extent.y};
    }

private:
    Vec2 m_origin;
    Vec2 m_extent;
    ChartAxis m_axis;
};

/// Draws one measure: a line for each seed from its left game's value to its right game's, and on top the
/// line between the means.
void drawMeasure(Svg& svg, Vec2 corner, Vec2 size, const Study& study, const Measure& measure) {
    constexpr std::size_t maxLines = 100;
    constexpr std::array across{0.25, 0.75};
    const std::array series{seriesOf(study, measure, 0), seriesOf(study, measure, 1)};
    const Panel panel(svg, corner, size, measure.label,
                      std::max(std::ranges::max(series[0]), std::ranges::max(series[1])));
    for (std::size_t game = 0; game < std::min(maxLines, study.pairs.size()); ++game)
        svg.line(panel.at(across[0], series[0][game]), panel.at(across[1], series[1][game]),
                 {Svg::faint, 1, 0.2});

    const PairedDifference paired = compared(study, measure);
    const std::array means{paired.leftMean, paired.rightMean};
    svg.line(panel.at(across[0], means[0]), panel.at(across[1], means[1]), {Svg::ink, 2});
    for (const int side : {0, 1}) {
        svg.dot(panel.at(across[side], means[side]), 5, sidePens[side]);
        svg.text(panel.at(across[side], 0) + Vec2{0, 16}, figureText(means[side]),
                 {sidePens[side].colour, 12, "middle", true});
    }
    svg.text(corner + Vec2{0, 31},
             "difference " + figureText(paired.difference, true) +
                 (paired.margin ? " ± " + figureText(*paired.margin) : ""),
             {Svg::faint, 12});
}

void drawByPiece(Svg& svg, Vec2 corner, Vec2 size, const Chart& chart) {
    constexpr std::size_t maxPoints = 400;
    std::array<std::vector<Vec2>, 2> curves;
    Vec2 most{4, 0};
    for (const int side : {0, 1}) {
        const std::vector<double>& values = chart.series[side];
        for (std::size_t piece = 0; piece < values.size(); piece += values.size() / maxPoints + 1) {
            const Vec2 point{static_cast<double>(piece + 1), values[piece]};
            curves[side].push_back(point);
            most = {std::max(most.x, point.x), std::max(most.y, point.y)};
        }
    }
    const Panel panel(svg, corner, size, chart.title, most.y);
    const auto pieces = ChartAxis::reaching(most.x, axisSteps);
    for (int i = 0; i <= pieces.steps; ++i)
        svg.text(panel.at(i * pieces.step / pieces.top(), 0) + Vec2{0, 15}, tickLabel(i * pieces.step),
                 {Svg::faint, 11, "middle"});
    svg.text(panel.at(0.5, 0) + Vec2{0, 31}, "pieces landed", {Svg::faint, 12, "middle"});
    svg.text(corner + Vec2{0, 31}, "mean of the games that got so far", {Svg::faint, 12});
    for (const int side : {0, 1}) {
        for (Vec2& point : curves[side])
            point = panel.at(point.x / pieces.top(), point.y);
        svg.line(curves[side], sidePens[side]);
    }
}

void drawHeading(Svg& svg, const Study& study, std::string_view title) {
    svg.text({chartMargin, 34}, title, {Svg::ink, 20, "start", true});
    svg.text({chartMargin, 56}, conditionsOf(study), {Svg::faint, 13});
    svg.text({chartMargin, 74},
             "A thin line is one seed, the dots are means, and a difference is right minus left with its 95% "
             "interval.",
             {Svg::faint, 13});
    for (const int side : {0, 1}) {
        const Vec2 key{chartSize.x - 250, 30.0 + 20 * side};
        svg.line(key, key + Vec2{26, 0}, sidePens[side]);
        svg.text(key + Vec2{34, 4},
                 (side == 0 ? "left: " : "right: ") + nameOf(study.setup.sides[side].board), {Svg::ink, 13});
    }
}

void drawPanels(Svg& svg, const Study& study) {
    constexpr double top = 96;
    constexpr Vec2 small{(chartSize.x - 2 * chartMargin) / 4, 220};
    constexpr Vec2 wide{(chartSize.x - 2 * chartMargin) / 3, 256};
    int index = 0;
    for (const Measure& measure : measure::inStudy) {
        const int row = index / 4;
        drawMeasure(svg, {chartMargin + small.x * (index % 4), top + small.y * row}, small, study, measure);
        ++index;
    }
    const Vec2 corner{chartMargin, top + 2 * small.y};
    drawByPiece(svg, corner, wide, chartByPiece(study, "Stack height in rows", &PieceTotals::stackHeight));
    drawByPiece(svg, corner + Vec2{wide.x, 0}, wide,
                chartByPiece(study, "Gaps in cells", &PieceTotals::gaps));
    drawByPiece(svg, corner + Vec2{2 * wide.x, 0}, wide, chartByPiece(study, "Score", &PieceTotals::score));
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
