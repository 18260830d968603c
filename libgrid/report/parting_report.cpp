#include "libgrid/report/parting_report.hpp"

#include "libpuzzle/base/translate.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstdlib>
#include <functional>

namespace tumblegrid::inline grid {
namespace {

/// The greatest difference between the two games at their end, as a sentence. Empty if there is none.
std::string upshotOf(const Snapshot& left, const Snapshot& right) {
    if (const int pieces = left.tally.pieces - right.tally.pieces;
        pieces != 0 && (pieces > 0 ? right : left).ending == Ending::ToppedOut)
        return pieces > 0 ? trn("The left board lasted {} piece longer.",
                                "The left board lasted {} pieces longer.", pieces)
                          : trn("The right board lasted {} piece longer.",
                                "The right board lasted {} pieces longer.", -pieces);
    if (const int rows = left.tally.lines - right.tally.lines; rows != 0)
        return rows > 0
                   ? trn("The left board cleared {} more row.", "The left board cleared {} more rows.", rows)
                   : trn("The right board cleared {} more row.", "The right board cleared {} more rows.",
                         -rows);
    if (const int rows = left.board.occupancy.stackHeight() - right.board.occupancy.stackHeight(); rows != 0)
        return rows < 0
                   ? trn("The left pile ended {} row lower.", "The left pile ended {} rows lower.", -rows)
                   : trn("The right pile ended {} row lower.", "The right pile ended {} rows lower.", rows);
    return "";
}

} // namespace

nlohmann::ordered_json partingsJson(std::span<const Parting> partings) {
    auto all = nlohmann::ordered_json::array();
    for (const Parting& parting : partings)
        all.push_back(
            {{"piece", parting.piece}, {"tick", parting.tick}, {"cause", textsOf(parting.cause).name}});
    return all;
}

std::string partingsText(std::span<const Parting> partings) {
    if (partings.empty())
        return "";
    std::string counts;
    for (const auto [cause, count] : countByCause(partings))
        counts += fmt::format("{}{} {}", counts.empty() ? "" : ", ", textsOf(cause).name, count);
    return fmt::format("The sides part at piece {}.\nPartings: {}.\n", partings.front().piece, counts);
}

std::vector<CauseCount> countByCause(std::span<const Parting> partings) {
    std::vector<CauseCount> counts;
    for (const Parting& parting : partings)
        if (const auto known = std::ranges::find(counts, parting.cause, &CauseCount::cause);
            known != counts.end())
            ++known->count;
        else
            counts.push_back({parting.cause, 1});
    std::ranges::stable_sort(counts, std::greater(), &CauseCount::count);
    return counts;
}

std::string verdictOn(const Outcome& outcome) {
    const std::vector<CauseCount> counts = countByCause(outcome.front().partings);
    if (counts.empty())
        return tr("Both boards did the same with every piece.");
    // Two players' different moves say nothing about what physics did, and nor does the start of a dig.
    const auto telling = std::ranges::find_if(counts, [](const CauseCount& each) {
        return each.cause != Cause::Steered && each.cause != Cause::Garbage;
    });
    const CauseCount chief = telling != counts.end() ? *telling : counts.front();
    const std::string deed = trn(textsOf(chief.cause).once, textsOf(chief.cause).often, chief.count);
    const std::string upshot = upshotOf(outcome[0].snapshot, outcome[1].snapshot);
    return upshot.empty() ? deed : deed + " " + upshot;
}

} // namespace tumblegrid::inline grid
