#pragma once

#include "apps/blocks/tbp/messages.hpp"
#include "apps/platform/system/child_process.hpp"

#include <chrono>
#include <string>
#include <vector>

namespace tumblegrid::blocks::tbp {

/// A running bot, as messages to and from it. When it breaks down it is stopped, and that call and every
/// later one throw Forfeit.
class BotProgram {
public:
    /// Throws InputError if it cannot be started.
    explicit BotProgram(const std::string& path) : m_path(path), m_process(path) {}

    /// Sends `quit`, and waits a moment for it to obey.
    ~BotProgram();

    /// Never waits.
    void send(const Message& message);

    /// The messages that one read completes. Waits at most `timeout` for something to read.
    std::vector<Message> receive(std::chrono::nanoseconds timeout);

    bool hasUnreadInput() const { return m_fault.empty() && m_process.hasUnreadInput(); }

    /// `cause` goes on from the program's name. It is killed without grace, since a frame may be waiting.
    [[noreturn]] void forfeit(const std::string& cause);

private:
    void requireRunning() const;

    std::string m_path;
    ChildProcess m_process;
    std::string m_line; ///< As much of the next as has come.
    std::string m_fault;
};

} // namespace tumblegrid::blocks::tbp
