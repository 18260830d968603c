#pragma once

#include "libgrid/bot/tactics/columns.hpp"
#include "libgrid/bot/tactics/weights.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>

/// The terms that evaluate a field, whatever the pieces to come. They are always inlined, so that they are
/// compiled with their caller's instruction set.
namespace tumblegrid::inline grid::tactics {

template <std::size_t Size>
int byCount(const std::array<int, Size>& weights, int count) {
    return weights[std::min(count, static_cast<int>(Size) - 1)];
}

/// The value of the stack's nearness to `ceiling`, the height at which the game is lost.
template <int Width>
[[gnu::always_inline]] inline int dangerValue(const Columns<Width>& field, int ceiling,
                                              const Weights& weights) {
    constexpr int topRows = 12;
    const int width = field.width();
    Column all = 0;
#pragma GCC unroll 10
    for (int x = 0; x < width; ++x)
        all |= field[x];
    const int x = width / 2;
    const auto squaredReach = [&](Column cells) {
        const int reach = std::max(0, 64 - std::countl_zero(cells) + topRows - ceiling);
        return reach * reach;
    };
    return (weights.danger * squaredReach(all) +
            weights.middleDanger * squaredReach(field[x - 2] | field[x - 1] | field[x] | field[x + 1])) /
           4;
}

template <int Width>
[[gnu::always_inline]] inline int flawsValue(const Columns<Width>& field, const Weights& weights) {
    const auto count = [](Column cells) { return Columns<Width>::count(cells); };
    const int last = field.width() - 1;
    int value = 0;
    int transitions = 0;
    Column all = 0;
    Column holeRows = 0;
    Column coverRows = 0;
    Column firstCover = 0;
    Column highestRoofs = 0;
#pragma GCC unroll 10
    for (int x = 0; x <= last; ++x) {
        const Column column = field[x];
        all |= column;
        transitions += x > 0 ? count(column ^ field[x - 1]) : 0;
        if ((column & (column + 1)) == 0)
            continue;
        const Column holes = ~column & ~field.sky(x);
        const Column roofs = column & holes << 1;
        const Column cover = column & (column + 1);
        const Column beside = (x > 0 ? field.sky(x - 1) : 0) | (x < last ? field.sky(x + 1) : 0);
        value += weights.hole * count(holes) + weights.roof * count(roofs) +
                 weights.overhang * count(holes & beside) + weights.cover * count(cover);
        holeRows |= holes;
        coverRows |= cover;
        firstCover = roofs > highestRoofs ? column >> (64 - std::countl_zero(holes)) : firstCover;
        highestRoofs = std::max(highestRoofs, roofs);
    }
    transitions += count(all & ~field[0]) + count(all & ~field[last]);
    return value + weights.transition * transitions + weights.holeRow * count(holeRows) +
           weights.coverRow * count(coverRows) + weights.firstCover * count(firstCover);
}

template <int Width>
[[gnu::always_inline]] inline int surfaceValue(const Columns<Width>& field, const Weights& weights) {
    const int width = field.width();
    // The height, with the column in the low bits, so that one min finds both without a branch.
    int lowest = 64 * maxFieldWidth;
    int peak = 0;
    int total = 0;
    int parity = 0;
#pragma GCC unroll 10
    for (int x = 0; x < width; ++x) {
        const int height = field.height(x);
        lowest = std::min(lowest, height * maxFieldWidth + x);
        peak = std::max(peak, height);
        total += height;
        parity += x % 2 == 0 ? height & 1 : -(height & 1);
    }
    const int well = lowest % maxFieldWidth;

    const auto step = [&](int x, int other) {
        return byCount(weights.step, std::abs(field.height(x) - field.height(other)));
    };
    const auto pit = [&](int x) {
        const int depth = std::min(field.height(x - 1), field.height(x + 1)) - field.height(x);
        return byCount(weights.pit, std::max(depth, 0));
    };
    int value = 0;
    Column ready = ~Column{0};
#pragma GCC unroll 10
    for (int x = 0; x < width; ++x) {
        value += pit(x) + (x > 0 ? step(x - 1, x) : 0);
        ready &= field[x] | -Column{x == well};
    }
    value -=
        pit(well) + (well > 0 ? step(well - 1, well) : 0) + (well + 1 < width ? step(well, well + 1) : 0);
    if (well > 0 && well + 1 < width)
        value += byCount(weights.wellRim, std::abs(field.height(well - 1) - field.height(well + 1)));

    constexpr int spareRows = 4;
    return value + byCount(weights.wellColumn, std::min(well, width - 1 - well)) +
           byCount(weights.readyRows, std::countr_one(ready >> field.height(well))) + weights.peak * peak +
           (weights.bulk * total + weights.spareRows * std::min(total, spareRows * width)) / width +
           weights.parity * std::abs(parity);
}

} // namespace tumblegrid::inline grid::tactics
