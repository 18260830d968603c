#pragma once

#include <array>
#include <cstddef>
#include <memory_resource>

namespace tumblegrid::inline puzzle {

/// Memory on the stack, for the short-lived lists of a hot path. What does not fit goes on the heap, and
/// nothing is freed until this object is.
template <std::size_t Bytes>
class ScratchMemory {
public:
    std::pmr::memory_resource* resource() { return &m_resource; }

private:
    std::array<std::byte, Bytes> m_bytes;
    std::pmr::monotonic_buffer_resource m_resource{m_bytes.data(), m_bytes.size()};
};

} // namespace tumblegrid::inline puzzle
