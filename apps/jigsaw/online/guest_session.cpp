#include "apps/jigsaw/online/guest_session.hpp"

#include "apps/jigsaw/online/puzzle_data.hpp"
#include "apps/jigsaw/opening.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/numbers.hpp"
#include "libpuzzle/base/translate.hpp"

namespace tumblegrid::jigsaw {
namespace {

class GuestSession final : public NetSession {
public:
    GuestSession(std::unique_ptr<net::Link> link, Table& table) : NetSession(std::move(link), table) {
        send(net::theHost, MessageType::Loaded);
    }

    std::optional<int> pingMilliseconds(Seat seat) const override {
        return seat == 0 ? std::optional(m_link->pingMilliseconds(net::theHost)) : std::nullopt;
    }

private:
    void sendSyncMessage(const std::string& msg) override {
        send(net::theHost, MessageType::SyncMessage, msg);
    }

    /// A disconnect is thrown on the next call, so that the host's last moves are applied first.
    void exchange() override {
        if (!m_disconnectMessage.empty())
            throw std::runtime_error(m_disconnectMessage);
        pump();
    }

    bool onMessage(net::PeerId /*peer*/, char tag, std::string_view payload) override {
        if (static_cast<MessageType>(tag) != MessageType::SyncMessage)
            return false;
        m_inbox.emplace_back(payload);
        return true;
    }

    void onGone(net::PeerId /*peer*/, const std::string& why) override { m_disconnectMessage = why; }

    std::string m_disconnectMessage;
};

} // namespace

std::unique_ptr<JigsawSession> PuzzleDownload::poll() {
    if (isFetching()) {
        pump();
    } else if (m_session) {
        NetSession& netSession = *m_session->netSession();
        netSession.poll();
        netSession.takeEvents();
        if (netSession.client().seat())
            return std::move(m_session);
    } else if (m_layingOut.ready()) {
        try {
            m_session = m_layingOut.take();
        } catch (const InputError& error) {
            m_link->drop(net::theHost, net::DisconnectReason::Unable);
            throw std::runtime_error(tr("The jigsaw cannot be opened: {}", error.what()));
        }
        m_session->setNetSession(std::make_unique<GuestSession>(std::move(m_link), m_session->table()));
    }
    return nullptr;
}

bool PuzzleDownload::onMessage(net::PeerId /*peer*/, char tag, std::string_view payload) {
    std::size_t whole = 0;
    try {
        whole = static_cast<std::size_t>(takeNumber(payload, 1, maxPuzzleDataBytes));
    } catch (const InputError&) {
        return false;
    }
    if (static_cast<MessageType>(tag) != MessageType::PuzzleData ||
        (m_puzzleDataBytes != 0 && whole != m_puzzleDataBytes) ||
        m_puzzleData.size() + payload.size() > whole)
        return false;
    m_puzzleDataBytes = whole;
    m_puzzleData += payload;
    if (!isFetching())
        m_layingOut = Task<std::unique_ptr<JigsawSession>>([this](TaskState& task) {
            return openAsGuest(unpackPuzzleData(m_puzzleData),
                               [&](double done) { return task.report(done); });
        });
    return true;
}

void PuzzleDownload::onGone(net::PeerId /*peer*/, const std::string& why) {
    throw std::runtime_error(why);
}

double PuzzleDownload::fraction() const {
    constexpr double fetchingFraction = 0.8;
    const double fetched = m_puzzleDataBytes == 0 ? 0
                                                  : static_cast<double>(m_puzzleData.size()) /
                                                        static_cast<double>(m_puzzleDataBytes);
    return fetchingFraction * fetched + (1 - fetchingFraction) * m_layingOut.fraction();
}

} // namespace tumblegrid::jigsaw
