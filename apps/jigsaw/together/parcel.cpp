#include "apps/jigsaw/together/parcel.hpp"

#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/numbers.hpp"
#include "libpuzzle/sharing/notes.hpp"

namespace tumblegrid::jigsaw {

std::string packParcel(std::uint64_t identity, const JigsawTerms& terms, const CutPlan& cut,
                       const Deal& first, const Picture& picture) {
    std::string bytes;
    appendNumber(bytes, static_cast<std::int64_t>(identity));
    appendExact(bytes, first.table.min);
    appendExact(bytes, first.table.max);
    appendStates(bytes, first.states);
    return bytes + formatGift(terms, cut, picture);
}

SavedJigsaw unpackParcel(std::string_view bytes) {
    const auto identity = static_cast<std::uint64_t>(takeNumber(bytes));
    if (identity == 0)
        throw InputError("the host's jigsaw has no identity");
    const Deal first{{takePoint(bytes), takePoint(bytes)}, takeStates(bytes)};
    Gift gift = parseGift(bytes, "the host's jigsaw");
    return {.terms = std::move(gift.terms),
            .pictureBytes = std::move(gift.pictureBytes),
            .cut = std::move(gift.cut),
            .first = first,
            .states = first.states,
            .origin = identity};
}

} // namespace tumblegrid::jigsaw
