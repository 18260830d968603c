#include "apps/jigsaw/shelf/cut_bytes.hpp"

#include <boost/endian/buffers.hpp>

namespace tumblegrid::jigsaw {

using StoredWord = boost::endian::little_int32_buf_t;

std::string cutToBytes(const CutPlan& plan) {
    std::vector<StoredWord> words;
    const auto putPoints = [&](const std::vector<CutPoint>& points) {
        for (const CutPoint point : points)
            words.insert(words.end(), {StoredWord(point.x), StoredWord(point.y)});
    };
    for (const int word : {plan.width, plan.height, plan.lattice.columns, plan.lattice.rows})
        words.emplace_back(word);
    for (const PieceId owner : plan.owners)
        words.emplace_back(owner);
    putPoints(plan.corners);
    for (const std::vector<CutPoint>& seam : plan.seams) {
        words.emplace_back(static_cast<std::int32_t>(seam.size()));
        putPoints(seam);
    }
    return {reinterpret_cast<const char*>(words.data()), words.size() * sizeof(StoredWord)};
}

std::optional<CutPlan> cutFromBytes(std::string_view bytes) {
    bool whole = true;
    // The count if that many words can still come, and otherwise 0.
    const auto checked = [&](std::int64_t count) -> std::size_t {
        whole = whole && count >= 0 && count <= std::ssize(bytes) / 4;
        return whole ? count : 0;
    };
    const auto word = [&] {
        StoredWord next(0);
        bytes.remove_prefix(bytes.copy(reinterpret_cast<char*>(next.data()), checked(1) * sizeof next));
        return next.value();
    };
    const auto points = [&](std::int64_t count) {
        std::vector<CutPoint> list(checked(count));
        for (CutPoint& point : list)
            point = {word(), word()};
        return list;
    };
    CutPlan plan{.width = word(), .height = word(), .lattice = {word(), word()}};
    plan.owners.resize(checked(std::int64_t{plan.lattice.columns} * plan.lattice.rows));
    if (plan.lattice.columns < 1 || plan.owners.empty())
        return std::nullopt;
    for (PieceId& owner : plan.owners)
        owner = word();
    plan.corners = points(plan.lattice.cornerCount());
    plan.seams.resize(checked(plan.lattice.seamCount()));
    for (std::vector<CutPoint>& seam : plan.seams)
        seam = points(word());
    return whole && bytes.empty() ? std::optional(std::move(plan)) : std::nullopt;
}

} // namespace tumblegrid::jigsaw
