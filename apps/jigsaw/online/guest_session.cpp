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
    GuestSession(std::shared_ptr<net::Link> link, Table& table)
        : NetSession(std::move(link), nullptr, table) {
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
        if (wantsEvents())
            return pump();
        if (const std::string failure = m_link->failure(); !failure.empty())
            throw std::runtime_error(failure);
        throw TableClosed(m_disconnectMessage);
    }

    bool wantsEvents() const override { return m_disconnectMessage.empty(); }

    bool onMessage(net::PeerId /*peer*/, char tag, std::string_view payload) override {
        if (static_cast<MessageType>(tag) == MessageType::Closed) {
            m_disconnectMessage = tr("{} is choosing the next jigsaw", m_link->hostName());
            return true;
        }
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
    if (!fetch())
        return nullptr;
    if (m_session)
        return awaitSeat();
    if (!m_layingOut.pending())
        m_layingOut = Task<std::unique_ptr<JigsawSession>>([this](TaskState& task) {
            return openAsGuest(unpackPuzzleData(m_puzzleData),
                               [&](double done) { return task.report(done); });
        });
    if (!m_layingOut.ready())
        return nullptr;
    try {
        m_session = m_layingOut.take();
    } catch (const InputError& error) {
        m_link->drop(net::theHost, net::DisconnectReason::Unable);
        throw std::runtime_error(tr("The jigsaw cannot be opened: {}", error.what()));
    }
    m_session->setNetSession(std::make_unique<GuestSession>(m_link, m_session->table()));
    return nullptr;
}

bool PuzzleDownload::fetch() {
    pump();
    return !isFetching();
}

std::unique_ptr<JigsawSession> PuzzleDownload::awaitSeat() {
    NetSession& netSession = *m_session->netSession();
    try {
        netSession.poll();
    } catch (const TableClosed&) {
        startOver();
        return nullptr;
    }
    netSession.takeEvents();
    return netSession.client().seat() ? std::move(m_session) : nullptr;
}

void PuzzleDownload::startOver() {
    m_session.reset();
    m_puzzleData.clear();
    m_puzzleDataBytes = 0;
}

bool PuzzleDownload::onMessage(net::PeerId /*peer*/, char tag, std::string_view payload) {
    if (static_cast<MessageType>(tag) == MessageType::Closed) {
        startOver();
        return true;
    }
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
    return true;
}

void PuzzleDownload::onGone(net::PeerId /*peer*/, const std::string& why) {
    if (!m_outwaitsHost || !m_link->failure().empty())
        throw std::runtime_error(why);
    startOver();
}

std::string PuzzleDownload::stage() const {
    if (!isFetching())
        return tr("Laying out the pieces…");
    if (m_link->arrivals().empty() || m_link->pingMilliseconds(net::theHost) >= net::Link::gapMilliseconds)
        return tr("Calling the host…");
    return m_puzzleDataBytes == 0 ? tr("Waiting for the host's jigsaw…") : tr("Fetching the picture…");
}

double PuzzleDownload::fraction() const {
    constexpr double fetchingFraction = 0.8;
    const double fetched = m_puzzleDataBytes == 0 ? 0
                                                  : static_cast<double>(m_puzzleData.size()) /
                                                        static_cast<double>(m_puzzleDataBytes);
    return fetchingFraction * fetched + (1 - fetchingFraction) * m_layingOut.fraction();
}

} // namespace tumblegrid::jigsaw
