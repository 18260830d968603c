#pragma once

#include "apps/blocks/tbp/messages.hpp"
#include "apps/platform/system/child_process.hpp"

#include <chrono>
#include <string>
#include <vector>

namespace tumblegrid::blocks::tbp {

/// A bot's child process, and the messages to and from it. When the bot fails it is stopped, and that call
/// and every later one throw Forfeit.
class BotProgram {
public:
    /// Starts the program. Throws InputError if it cannot be started.
    explicit BotProgram(const std::string& path) : m_path(path), m_process(path) {}

    /// Sends `quit`, and waits a moment for the program to exit.
    ~BotProgram();

    /// Never blocks.
    void send(const Message& message);

    /// Reads once, and returns the messages that are now complete. Waits at most `timeout` for something to
    /// read.
    std::vector<Message> receive(std::chrono::nanoseconds timeout);

    bool hasUnreadInput() const { return m_fault.empty() && m_process.hasUnreadInput(); }

    /// Stops the program and throws Forfeit, whose message is the program's name followed by `cause`. The
    /// program is killed at once, since a frame may be waiting.
    [[noreturn]] void forfeit(const std::string& cause);

private:
    void requireRunning() const;

    std::string m_path;
    ChildProcess m_process;
    std::string m_line; ///< The part of the next line that has been read so far.
    std::string m_fault;
};

} // namespace tumblegrid::blocks::tbp
