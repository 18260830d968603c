#include "tests/fuzz/trials.hpp"

#include <cstdint>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    tumblegrid::tryAs(TUMBLEGRID_FORMAT, {reinterpret_cast<const char*>(data), size});
    return 0;
}
