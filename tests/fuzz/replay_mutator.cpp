// A changed byte in a replay breaks its seal, or its compression, and the parser reads no further.
// So most changes are made inside the envelope, which is then closed again.

#include "libgrid/replay/file/container.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "tests/support/resealed.hpp"

#include <algorithm>
#include <cstdint>

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t maxSize);

namespace tumblegrid {
namespace {

std::string mutated(std::string bytes) {
    constexpr std::size_t maxGrowth = 64;
    const std::size_t size = bytes.size();
    bytes.resize(size + maxGrowth);
    bytes.resize(LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(bytes.data()), size, bytes.size()));
    return bytes;
}

std::string withOnePartMutated(const std::string& text, std::size_t choice) try {
    const std::vector<Line> lines = linesOf(text, {});
    const Container container = lines.empty() ? Container{} : openContainer(lines);
    if (container.sections.empty())
        return mutated(text);
    std::vector<std::pair<std::string, Line>> entries(container.entries.begin(), container.entries.end());
    std::ranges::sort(entries, {}, [](const auto& entry) { return entry.second.number; });

    // A section holds far more than an entry, so it is picked more often.
    constexpr std::size_t sectionWeight = 8;
    const std::size_t picked = choice % (entries.size() + sectionWeight * container.sections.size());
    std::size_t part = 0;
    const auto pass = [&](std::string_view bytes, std::size_t weight) {
        part += weight;
        return picked < part && picked >= part - weight ? mutated(std::string(bytes)) : std::string(bytes);
    };
    ContainerWriter writer;
    for (const auto& [key, value] : entries)
        writer.entry(key, pass(value.text, 1));
    for (const auto& [name, bytes] : container.sections)
        writer.section(name, pass(bytes, sectionWeight));
    return writer.sealed();
} catch (const InputError&) {
    return mutated(text);
}

} // namespace
} // namespace tumblegrid

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t maxSize,
                                               unsigned seed) {
    using namespace tumblegrid;
    std::string text(reinterpret_cast<const char*>(data), size);
    if (seed % 8 == 0)
        text = mutated(text);
    else if (seed % 8 == 1)
        text = resealed(mutated(text));
    else
        text = withOnePartMutated(text, seed / 8);
    return text.copy(reinterpret_cast<char*>(data), maxSize);
}
