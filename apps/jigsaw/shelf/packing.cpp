#include "apps/jigsaw/shelf/packing.hpp"

#include "libpuzzle/base/checksum.hpp"

#include <glib.h>

#include <bit>

namespace tumblegrid::jigsaw {

Packer& Packer::word(std::int32_t value) {
    const std::int32_t stored = GINT32_TO_LE(value);
    bytes.append(reinterpret_cast<const char*>(&stored), sizeof stored);
    return *this;
}

Packer& Packer::wide(std::uint64_t value) {
    return word(static_cast<std::int32_t>(value)).word(static_cast<std::int32_t>(value >> 32));
}

Packer& Packer::counted(std::string_view value) {
    word(static_cast<std::int32_t>(value.size())).bytes += value;
    return *this;
}

std::string_view Unpacker::take(std::size_t count) {
    m_whole = m_whole && count <= m_bytes.size();
    const std::string_view taken = m_bytes.substr(0, m_whole ? count : 0);
    m_bytes.remove_prefix(m_whole ? count : m_bytes.size());
    return taken;
}

std::int32_t Unpacker::word() {
    std::int32_t stored = 0;
    take(sizeof stored).copy(reinterpret_cast<char*>(&stored), sizeof stored);
    return GINT32_FROM_LE(stored);
}

std::uint64_t Unpacker::wide() {
    const auto low = static_cast<std::uint32_t>(word());
    return std::uint64_t{static_cast<std::uint32_t>(word())} << 32 | low;
}

std::string_view Unpacker::counted() {
    return take(static_cast<std::uint32_t>(word()));
}

std::size_t Unpacker::checked(std::int64_t count) {
    m_whole = m_whole && count >= 0 && count <= std::ssize(m_bytes) / 4;
    return m_whole ? count : 0;
}

std::string packCut(const CutPlan& plan) {
    Packer out;
    const auto putPoints = [&](const std::vector<CutPoint>& points) {
        for (const CutPoint point : points)
            out.word(point.x).word(point.y);
    };
    out.word(plan.width).word(plan.height).word(plan.lattice.columns).word(plan.lattice.rows);
    for (const PieceId owner : plan.owners)
        out.word(owner);
    putPoints(plan.corners);
    for (const std::vector<CutPoint>& seam : plan.seams) {
        out.word(static_cast<std::int32_t>(seam.size()));
        putPoints(seam);
    }
    return std::move(out.bytes);
}

std::optional<CutPlan> unpackCut(std::string_view bytes) {
    Unpacker in(bytes);
    const auto points = [&](std::int64_t count) {
        std::vector<CutPoint> list(in.checked(count));
        for (CutPoint& point : list)
            point = {in.word(), in.word()};
        return list;
    };
    CutPlan plan{.width = in.word(), .height = in.word(), .lattice = {in.word(), in.word()}};
    plan.owners.resize(in.checked(std::int64_t{plan.lattice.columns} * plan.lattice.rows));
    if (plan.lattice.columns < 1 || plan.owners.empty())
        return std::nullopt;
    for (PieceId& owner : plan.owners)
        owner = in.word();
    plan.corners = points(plan.lattice.cornerCount());
    plan.seams.resize(in.checked(plan.lattice.seamCount()));
    for (std::vector<CutPoint>& seam : plan.seams)
        seam = points(in.word());
    return in.wasWhole() ? std::optional(std::move(plan)) : std::nullopt;
}

std::string packChanges(std::span<const PieceChange> changes) {
    Packer out;
    for (const auto& [piece, state] : changes) {
        out.word(piece);
        for (const double real : {state.at.shift.x, state.at.shift.y})
            out.wide(std::bit_cast<std::uint64_t>(real));
        out.word(state.at.turns).wide(std::bit_cast<std::uint64_t>(state.at.tilt));
        out.word(state.group).word(state.layer).word(state.tray).word(state.placed ? 1 : 0);
    }
    return std::move(out.bytes);
}

std::optional<std::vector<PieceChange>> unpackChanges(std::string_view bytes) {
    Unpacker in(bytes);
    const auto real = [&] { return std::bit_cast<double>(in.wide()); };
    std::vector<PieceChange> changes;
    while (!in.atEnd()) {
        changes.push_back({in.word(),
                           {.at = {.shift = {real(), real()}, .turns = in.word(), .tilt = real()},
                            .group = in.word(),
                            .layer = in.word(),
                            .tray = in.word(),
                            .placed = in.word() != 0}});
    }
    return in.wasWhole() ? std::optional(std::move(changes)) : std::nullopt;
}

std::uint64_t checksumOf(std::initializer_list<std::string_view> parts) {
    Checksum sum;
    for (const std::string_view bytes : parts) {
        std::uint64_t word = 0;
        for (std::size_t i = 0; i < bytes.size(); ++i) {
            word = word << 8 | static_cast<unsigned char>(bytes[i]);
            if (i % 8 == 7)
                sum.add(word);
        }
        sum.add(word).add(bytes.size());
    }
    return sum.value();
}

} // namespace tumblegrid::jigsaw
