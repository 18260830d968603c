#include "apps/jigsaw/online/guest_session.hpp"

#include "apps/jigsaw/online/puzzle_data.hpp"
#include "apps/jigsaw/opening.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/numbers.hpp"

namespace tumblegrid::jigsaw {
namespace {

class GuestSession final : public NetSession {
public:
    GuestSession(std::unique_ptr<net::Link> link, Table& table) : NetSession(std::move(link), table) {
        m_link->send(net::theHost, std::string(1, static_cast<char>(MessageType::Loaded)));
    }

    std::optional<int> pingMilliseconds(Seat seat) const override {
        return seat == 0 ? std::optional(m_link->pingMilliseconds(net::theHost)) : std::nullopt;
    }

private:
    void sendSyncMessage(const std::string& msg) override {
        m_link->send(net::theHost, static_cast<char>(MessageType::SyncMessage) + msg);
    }

    std::vector<std::string> exchange() override {
        if (!m_disconnectMessage.empty())
            throw std::runtime_error(m_disconnectMessage);
        std::vector<std::string> messages;
        for (std::optional<net::Event> event;
             std::ssize(messages) < maxEventsAtOnce && (event = m_link->next());) {
            // A disconnect is thrown on the next call, so that the host's last moves are applied first.
            if (event->kind == net::Event::Kind::Gone)
                m_disconnectMessage = event->text;
            else if (static_cast<MessageType>(event->text.front()) == MessageType::SyncMessage)
                messages.push_back(event->text.substr(1));
            else
                throw InputError("the host has spoken out of turn");
        }
        return messages;
    }

    std::string m_disconnectMessage;
};

} // namespace

std::unique_ptr<JigsawSession> PuzzleDownload::poll() {
    if (isFetching()) {
        fetch();
    } else if (m_session) {
        NetSession& netSession = *m_session->netSession();
        netSession.poll();
        netSession.takeEvents();
        if (netSession.client().seat())
            return std::move(m_session);
    } else if (m_layingOut.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        try {
            m_session = m_layingOut.get();
        } catch (const InputError& error) {
            m_link->drop(net::theHost, net::DisconnectReason::Unable);
            throw std::runtime_error(std::string("The jigsaw cannot be opened: ") + error.what());
        }
        m_session->setNetSession(std::make_unique<GuestSession>(std::move(m_link), m_session->table()));
    }
    return nullptr;
}

void PuzzleDownload::fetch() {
    for (std::optional<net::Event> event; isFetching() && (event = m_link->next());) {
        if (event->kind == net::Event::Kind::Gone)
            throw std::runtime_error(event->text);
        try {
            if (event->kind == net::Event::Kind::Message)
                takePart(event->text);
        } catch (const InputError&) {
            m_link->drop(net::theHost, net::DisconnectReason::Nonsense);
        }
    }
    if (!isFetching())
        m_layingOut = std::async(std::launch::async, [this] {
            return openAsGuest(unpackPuzzleData(m_puzzleData), [this](double fraction) {
                m_laidOut = fraction;
                return !m_cancelled;
            });
        });
}

void PuzzleDownload::takePart(std::string_view message) {
    const auto type = static_cast<MessageType>(message.front());
    message.remove_prefix(1);
    const auto whole = static_cast<std::size_t>(takeNumber(message, 1, maxPuzzleDataBytes));
    if (type != MessageType::PuzzleData || (m_puzzleDataBytes != 0 && whole != m_puzzleDataBytes) ||
        m_puzzleData.size() + message.size() > whole)
        throw InputError("that is no part of the parcel");
    m_puzzleDataBytes = whole;
    m_puzzleData += message;
}

double PuzzleDownload::fraction() const {
    constexpr double fetchingFraction = 0.8;
    const double fetched = m_puzzleDataBytes == 0 ? 0
                                                  : static_cast<double>(m_puzzleData.size()) /
                                                        static_cast<double>(m_puzzleDataBytes);
    return fetchingFraction * fetched + (1 - fetchingFraction) * m_laidOut;
}

} // namespace tumblegrid::jigsaw
