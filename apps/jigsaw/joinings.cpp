#include "apps/jigsaw/joinings.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <functional>
#include <numeric>

namespace tumblegrid::jigsaw {
namespace {

/// Returns each piece's last place in the log, or -1.
std::vector<std::ptrdiff_t> lastJoinings(std::span<const Joining> log, int count) {
    std::vector<std::ptrdiff_t> last(count, -1);
    for (std::ptrdiff_t index = 0; index < std::ssize(log); ++index)
        last[log[index].piece] = index;
    return last;
}

} // namespace

std::vector<PieceId> orderOfJoining(std::span<const Joining> log, int count) {
    const std::vector<std::ptrdiff_t> last = lastJoinings(log, count);
    std::vector<PieceId> order(count);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](PieceId piece) { return last[piece]; });
    return order;
}

std::vector<Credit> creditsOf(std::span<const Joining> log, int count) {
    std::vector<Credit> credits;
    for (const std::ptrdiff_t index : lastJoinings(log, count)) {
        if (index < 0)
            continue;
        auto found = std::ranges::find(credits, log[index].player, &Credit::player);
        if (found == credits.end())
            found = credits.insert(found, {log[index].player});
        ++found->pieces;
    }
    std::ranges::stable_sort(credits, std::greater(), &Credit::pieces);
    return credits;
}

std::string helpersOf(std::span<const Joining> log, int count) {
    std::vector<std::string> names;
    for (const Credit& credit : creditsOf(log, count))
        if (!credit.player.empty())
            names.push_back(credit.player);
    return fmt::to_string(fmt::join(names, ", "));
}

} // namespace tumblegrid::jigsaw
