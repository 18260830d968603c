#include "apps/blocks/tbp/bot_program.hpp"

#include "libgrid/bot/move_source.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/translate.hpp"

#include <utility>

namespace tumblegrid::blocks::tbp {

BotProgram::~BotProgram() {
    if (m_fault.empty()) {
        m_process.write("{\"type\":\"quit\"}\n"); // Spelt out, since formatting may throw.
        m_process.stop(std::chrono::milliseconds(250));
    }
}

void BotProgram::send(const Message& message) {
    requireRunning();
    if (!m_process.write(formatMessage(message)))
        forfeit(tr("has stopped reading its input"));
}

std::vector<Message> BotProgram::receive(std::chrono::nanoseconds timeout) {
    requireRunning();
    // Output is read before an exit is reported, since it may say why the program ended.
    const std::optional<std::string> ending = m_process.ending();
    const std::string bytes = m_process.read(ending ? std::chrono::nanoseconds(0) : timeout);
    if (ending && bytes.empty())
        forfeit(*ending);

    std::vector<Message> messages;
    try {
        for (const char byte : bytes) {
            if (byte != '\n')
                m_line += byte;
            if (byte == '\n' || m_line.size() > maxLineBytes)
                messages.push_back(parseMessage(std::exchange(m_line, {})));
        }
    } catch (const InputError& error) {
        forfeit(tr("sent a bad line: {}", error.what()));
    }
    return messages;
}

void BotProgram::forfeit(const std::string& cause) {
    requireRunning();
    m_fault = tr("the bot {} {}", m_path, cause);
    m_process.stop({});
    throw Forfeit(m_fault);
}

void BotProgram::requireRunning() const {
    if (!m_fault.empty())
        throw Forfeit(m_fault);
}

} // namespace tumblegrid::blocks::tbp
