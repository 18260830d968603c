#include "libphysics/benchmark/benchmark_report.hpp"

#include "libphysics/benchmark/quality.hpp"
#include "libpuzzle/base/lines.hpp"
#include "libpuzzle/base/svg.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace tumblegrid::physics {
namespace {

/// One figure, as all three reports show it.
struct FigureRow {
    std::string_view key;
    std::string_view title;
    std::string_view unit;
    std::string_view meaning;
    int decimals = 0;
    std::function<std::optional<double>(const EngineFigures&)> of;

    std::string textFor(const EngineFigures& engine) const {
        return of(engine) ? fmt::format("{:.{}f}", *of(engine), decimals) : "-";
    }
    std::string heading() const { return fmt::format("{}{}{}", title, unit.empty() ? "" : ", ", unit); }
};

struct FigureGroup {
    std::string_view title;
    std::string_view path; ///< Where its keys are in an engine's JSON.
    std::vector<FigureRow> rows;
};

std::array<FigureGroup, 2> figureGroups(const EngineBenchmark& results) {
    FigureGroup costs{"Microseconds a step", "/step_microseconds/"};
    for (std::size_t i = 0; i < timedScenes.size(); ++i)
        costs.rows.push_back({timedScenes[i].key, timedScenes[i].title, "", timedScenes[i].meaning, 1,
                              [i](const EngineFigures& engine) { return engine.stepMicroseconds[i]; }});
    using E = EngineFigures;
    if (results.hasScene)
        costs.rows.push_back(
            {"scene", "Your scene", "", "its first 5 s, kept awake", 1, &E::sceneMicroseconds});
    static_assert(tallestStackTried == 63, "its row below says so");
    // clang-format off
    return {costs, {"What that buys", "/", {
        {"creep", "Creep", "cells", "the furthest that the settled pile moves in 60 s, kept awake", 6, &E::creep},
        {"penetration", "Penetration", "cells", "the deepest overlap in the pile after that", 4, &E::restingOverlap},
        {"impact_penetration", "On impact", "cells", "the deepest overlap while it pours", 4, &E::pouringOverlap},
        {"tallest_stack", "Tallest stack", "boxes", "the most that stand for 10 s, of up to 63; more is better", 0, &E::tallestStack},
        {"joint_stretch", "Joint stretch", "cells", "the widest gap in a swinging chain of 20 links under a load", 4, &E::jointStretch},
        {"energy_drift", "Energy drift", "%", "what a pendulum gains or loses in 10 s", 1, &E::energyDrift}}}};
    // clang-format on
}

std::string versionedTitle(const Backend& backend) {
    return std::string(trimmed(backend.title + ' ' + backend.version));
}

constexpr double barPitch = 17;

/// Draws one figure as a bar for each engine, and returns the height used.
double drawBars(Svg& svg, Vec2 corner, const FigureRow& row, const std::vector<EngineFigures>& engines) {
    constexpr double labelWidth = 130;
    constexpr double longestBar = 250;
    svg.text(corner, row.heading(), {Svg::ink, 14, "start", true});
    svg.text(corner + Vec2{0, 16}, row.meaning, {Svg::faint, 12});
    // Figures that are all too small to print get no bars.
    double most = std::pow(10, -row.decimals);
    for (const EngineFigures& engine : engines)
        most = std::max(most, std::abs(row.of(engine).value_or(0)));

    const Vec2 top = corner + Vec2{labelWidth, 24};
    for (std::size_t i = 0; i < engines.size(); ++i) {
        const Vec2 foot = top + Vec2{0, (static_cast<double>(i) + 0.5) * barPitch};
        const Vec2 tip = foot + Vec2{longestBar * std::abs(row.of(engines[i]).value_or(0)) / most, 0};
        svg.text(foot + Vec2{-8, 4}, versionedTitle(engines[i].backend), {Svg::ink, 12, "end"});
        svg.line(foot, tip, {Svg::series[i % Svg::series.size()], barPitch - 4});
        svg.text(tip + Vec2{6, 4}, row.textFor(engines[i]), {Svg::ink, 12});
    }
    const double bars = static_cast<double>(engines.size()) * barPitch;
    svg.line(top, top + Vec2{0, bars}, {Svg::faint});
    return bars + 52;
}

} // namespace

nlohmann::ordered_json benchmarkJson(const EngineBenchmark& results) {
    using Json = nlohmann::ordered_json;
    Json engines = Json::array();
    for (const EngineFigures& engine : results.engines) {
        const Backend& backend = engine.backend;
        Json json{{"name", backend.name},
                  {"title", backend.title},
                  {"version", backend.version},
                  {"features", backend.features()},
                  {"shortfalls", Json::array()}};
        for (const Limitation& limitation : backend.limitations)
            json["shortfalls"].push_back(limitation.effect);
        for (const FigureGroup& group : figureGroups(results))
            for (const FigureRow& row : group.rows) {
                Json& place = json[Json::json_pointer(fmt::format("{}{}", group.path, row.key))];
                if (const std::optional<double> figure = row.of(engine))
                    place = row.decimals == 0 ? Json(std::lround(*figure)) : Json(*figure);
            }
        engines.push_back(std::move(json));
    }
    return {{"mode", "engines"}, {"interrupted", results.interrupted}, {"engines", std::move(engines)}};
}

std::string benchmarkText(const EngineBenchmark& results) {
    std::string text;
    for (const EngineFigures& engine : results.engines) {
        text += fmt::format("{:<10}{:<16}{}\n", engine.backend.name, versionedTitle(engine.backend),
                            fmt::join(engine.backend.features(), ", "));
        for (const Limitation& limitation : engine.backend.limitations)
            text += fmt::format("{:<26}{}\n", "", limitation.effect);
    }
    const auto addLine = [&](std::string_view heading, const auto& cellOf) {
        text += fmt::format("{:<24}", heading);
        for (const EngineFigures& engine : results.engines)
            text += fmt::format(" {:>11}", cellOf(engine));
        text += '\n';
    };
    std::string meanings;
    for (const FigureGroup& group : figureGroups(results)) {
        text += '\n';
        addLine(group.title, [](const EngineFigures& engine) { return engine.backend.name; });
        for (const FigureRow& row : group.rows) {
            addLine("  " + row.heading(), [&](const EngineFigures& engine) { return row.textFor(engine); });
            meanings += fmt::format("{:<15}{}\n", row.title, row.meaning);
        }
    }
    text += '\n' + meanings;
    if (results.interrupted)
        text += "\nInterrupted: a dash is a figure that was not measured.\n";
    else if (!std::ranges::all_of(results.engines, &Backend::dynamics, &EngineFigures::backend))
        text += "\nA dash: the measure needs dynamics, which that backend lacks.\n";
    return text;
}

std::string benchmarkChart(const EngineBenchmark& results) {
    constexpr std::string_view title = "Physics engines: what a step costs, and what that buys";
    constexpr double margin = 20;
    constexpr double columnWidth = 480;
    std::vector<EngineFigures> engines = results.engines;
    std::erase_if(engines, [](const EngineFigures& engine) { return !engine.backend.dynamics; });

    Svg svg;
    svg.text({margin, 34}, title, {Svg::ink, 20, "start", true});
    svg.text({margin, 56},
             engines.empty() ? "Nothing was measured: the measures need a backend with dynamics."
                             : "A shorter bar is better, except for the stack. Each group has its own scale.",
             {Svg::faint, 13});
    Vec2 size{margin, 0};
    for (const FigureGroup& group : figureGroups(results)) {
        svg.text({size.x, 92}, group.title, {Svg::ink, 17, "start", true});
        svg.line({size.x, 101}, {size.x + columnWidth - margin, 101}, {Svg::rule, 2});
        double y = 124;
        for (const FigureRow& row : group.rows)
            y += drawBars(svg, {size.x, y}, row, engines);
        size = {size.x + columnWidth, std::max(size.y, y)};
    }
    return svg.document(size, title);
}

} // namespace tumblegrid::physics
