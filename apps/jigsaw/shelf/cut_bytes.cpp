#include "apps/jigsaw/shelf/cut_bytes.hpp"

#include <boost/endian/conversion.hpp>

namespace tumblegrid::jigsaw {
namespace {

/// Reads zeros once the bytes have run out.
class WordReader {
public:
    explicit WordReader(std::string_view bytes) : m_bytes(bytes) {}

    std::int32_t word() {
        if (m_bytes.size() < 4) {
            m_failed = true;
            return 0;
        }
        const std::int32_t value =
            boost::endian::load_little_s32(reinterpret_cast<const unsigned char*>(m_bytes.data()));
        m_bytes.remove_prefix(4);
        return value;
    }

    /// A count of things still to come, or 0 if there cannot be that many.
    std::size_t checkedCount(std::int64_t count) {
        m_failed = m_failed || count < 0 || count > std::ssize(m_bytes) / 4;
        return m_failed ? 0 : count;
    }

    std::vector<CutPoint> points(std::int64_t count) {
        std::vector<CutPoint> list(checkedCount(count));
        for (CutPoint& point : list)
            point = {word(), word()};
        return list;
    }

    bool endedWell() const { return !m_failed && m_bytes.empty(); }

private:
    std::string_view m_bytes;
    bool m_failed = false;
};

} // namespace

std::string cutToBytes(const CutPlan& plan) {
    std::string bytes;
    const auto put = [&](std::int32_t word) {
        boost::endian::native_to_little_inplace(word);
        bytes.append(reinterpret_cast<const char*>(&word), sizeof word);
    };
    const auto putPoints = [&](const std::vector<CutPoint>& points) {
        for (const CutPoint point : points) {
            put(point.x);
            put(point.y);
        }
    };
    for (const int word : {plan.width, plan.height, plan.lattice.columns, plan.lattice.rows})
        put(word);
    for (const PieceId owner : plan.owners)
        put(owner);
    putPoints(plan.corners);
    for (const std::vector<CutPoint>& seam : plan.seams) {
        put(static_cast<std::int32_t>(seam.size()));
        putPoints(seam);
    }
    return bytes;
}

std::optional<CutPlan> cutFromBytes(std::string_view bytes) {
    WordReader reader(bytes);
    CutPlan plan{.width = reader.word(), .height = reader.word(), .lattice = {reader.word(), reader.word()}};
    if (plan.lattice.columns < 1 || plan.lattice.rows < 1)
        return std::nullopt;
    plan.owners.resize(reader.checkedCount(std::int64_t{plan.lattice.columns} * plan.lattice.rows));
    if (plan.owners.empty())
        return std::nullopt;
    for (PieceId& owner : plan.owners)
        owner = reader.word();
    plan.corners = reader.points(plan.lattice.cornerCount());
    plan.seams.resize(reader.checkedCount(plan.lattice.seamCount()));
    for (std::vector<CutPoint>& seam : plan.seams)
        seam = reader.points(reader.word());
    return reader.endedWell() ? std::optional(std::move(plan)) : std::nullopt;
}

} // namespace tumblegrid::jigsaw
