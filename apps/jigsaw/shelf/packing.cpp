#include "apps/jigsaw/shelf/packing.hpp"

#include "libpuzzle/base/checksum.hpp"
#include "libpuzzle/base/coder.hpp"

namespace tumblegrid::jigsaw {
namespace {

void codeCut(Coder& coder, CutPlan& plan) {
    const auto codePoint = [&](CutPoint& point) {
        coder.whole(point.x);
        coder.whole(point.y);
    };
    CutLattice& lattice = plan.lattice;
    coder.whole(plan.width);
    coder.whole(plan.height);
    coder.whole(lattice.columns, 1);
    coder.whole(lattice.rows, 1);
    // Once the owners are read, the lattice is known to be small enough for the counts that follow.
    coder.repeat(plan.owners, std::int64_t{lattice.columns} * lattice.rows,
                 [&](PieceId& owner) { coder.whole(owner); });
    coder.repeat(plan.corners, lattice.cornerCount(), codePoint);
    coder.repeat(plan.seams, lattice.seamCount(),
                 [&](std::vector<CutPoint>& seam) { coder.list(seam, codePoint); });
}

void codePieceChanges(Coder& coder, std::vector<PieceChange>& changes) {
    coder.untilEnd(changes, [&](PieceChange& change) {
        PieceState& state = change.state;
        coder.whole(change.piece);
        coder.exact(state.at.shift);
        int turn = state.at.turnCode();
        coder.whole(turn);
        state.at.setTurnCode(turn);
        coder.exact(state.at.tilt);
        coder.whole(state.group);
        coder.whole(state.layer);
        coder.whole(state.tray);
        coder.whole(state.placed);
    });
}

template <class Value>
std::optional<Value> decodeIfValid(std::string_view bytes, void (*code)(Coder&, Value&)) {
    try {
        return decode<Value>(bytes, code, Coder::Width::Word);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

} // namespace

std::string packCut(const CutPlan& plan) {
    return encode(plan, codeCut, Coder::Width::Word);
}

std::optional<CutPlan> unpackCut(std::string_view bytes) {
    return decodeIfValid(bytes, codeCut);
}

std::string packChanges(std::span<const PieceChange> changes) {
    return encode(std::vector(changes.begin(), changes.end()), codePieceChanges, Coder::Width::Word);
}

std::optional<std::vector<PieceChange>> unpackChanges(std::string_view bytes) {
    return decodeIfValid(bytes, codePieceChanges);
}

std::string withChecksum(std::string bytes) {
    std::uint64_t checksum = checksumOf({bytes});
    Coder::writing(bytes, Coder::Width::Word).bits(checksum);
    return bytes;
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
