#include "apps/jigsaw/together/visit.hpp"

#include "apps/jigsaw/opening.hpp"
#include "apps/jigsaw/together/parcel.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/numbers.hpp"

namespace tumblegrid::jigsaw {
namespace {

class Guesting final : public Company {
public:
    Guesting(std::unique_ptr<net::Link> link, Table& table) : Company(std::move(link), table) {
        m_link->send(net::theHost, std::string(1, static_cast<char>(Word::Loaded)));
    }

    std::optional<int> pingMilliseconds(Seat seat) const override {
        return seat == 0 ? std::optional(m_link->pingMilliseconds(net::theHost)) : std::nullopt;
    }

private:
    void sendNote(const std::string& note) override {
        m_link->send(net::theHost, static_cast<char>(Word::Note) + note);
    }

    std::vector<std::string> exchange() override {
        if (!m_farewell.empty())
            throw std::runtime_error(m_farewell);
        std::vector<std::string> notes;
        for (std::optional<net::Event> event;
             std::ssize(notes) < mostEventsAtOnce && (event = m_link->next());) {
            if (event->kind == net::Event::Kind::Gone)
                m_farewell = event->text; // Its last moves come first.
            else if (static_cast<Word>(event->text.front()) == Word::Note)
                notes.push_back(event->text.substr(1));
            else
                throw InputError("the host has spoken out of turn");
        }
        return notes;
    }

    std::string m_farewell;
};

} // namespace

std::unique_ptr<JigsawSession> Visit::poll() {
    if (isFetching()) {
        fetch();
    } else if (m_session) {
        Company& company = *m_session->company();
        company.poll();
        company.takeNews();
        if (company.sharer().seat())
            return std::move(m_session);
    } else if (m_layingOut.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        try {
            m_session = m_layingOut.get();
        } catch (const InputError& error) {
            m_link->drop(net::theHost, net::Parting::Unable);
            throw std::runtime_error(std::string("The jigsaw cannot be opened: ") + error.what());
        }
        m_session->setCompany(std::make_unique<Guesting>(std::move(m_link), m_session->table()));
    }
    return nullptr;
}

void Visit::fetch() {
    for (std::optional<net::Event> event; isFetching() && (event = m_link->next());) {
        if (event->kind == net::Event::Kind::Gone)
            throw std::runtime_error(event->text);
        try {
            if (event->kind == net::Event::Kind::Message)
                takePart(event->text);
        } catch (const InputError&) {
            m_link->drop(net::theHost, net::Parting::Nonsense);
        }
    }
    if (!isFetching())
        m_layingOut = std::async(std::launch::async, [this] {
            return openAsGuest(unpackParcel(m_parcel), [this](double share) {
                m_laidOut = share;
                return !m_cancelled;
            });
        });
}

void Visit::takePart(std::string_view message) {
    const auto word = static_cast<Word>(message.front());
    message.remove_prefix(1);
    const auto whole = static_cast<std::size_t>(takeNumber(message, 1, mostParcelBytes));
    if (word != Word::Parcel || (m_parcelBytes != 0 && whole != m_parcelBytes) ||
        m_parcel.size() + message.size() > whole)
        throw InputError("that is no part of the parcel");
    m_parcelBytes = whole;
    m_parcel += message;
}

double Visit::share() const {
    constexpr double fetchingShare = 0.8;
    const double fetched =
        m_parcelBytes == 0 ? 0 : static_cast<double>(m_parcel.size()) / static_cast<double>(m_parcelBytes);
    return fetchingShare * fetched + (1 - fetchingShare) * m_laidOut;
}

} // namespace tumblegrid::jigsaw
