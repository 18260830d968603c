#pragma once

#include <stdexcept>

namespace tumblegrid::inline puzzle {

/// An error in something that the user supplied. The message is written for the user: it names the option, or
/// the file and line, and the cause. The program exits with status 2.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace tumblegrid::inline puzzle
