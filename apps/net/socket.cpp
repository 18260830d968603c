#include "apps/net/socket.hpp"

#include "apps/platform/system/socket_error.hpp"
#include "libpuzzle/base/translate.hpp"

#include <enet/enet.h>

#include <algorithm>
#include <atomic>
#include <mutex>
#include <system_error>

namespace tumblegrid::net {
namespace {

/// Enough for the guests, and for others who are being turned away.
constexpr std::size_t maxConnections = 16;

/// ENet's own limits count only a packet's data, and 25 bytes that claim to be the first of a million
/// fragments cost it 128 KB. So the memory that ENet allocates while it receives is counted here. Past this
/// limit the allocation fails, and the packet is in effect lost.
constexpr std::size_t maxReceivingBytes = 96 << 20;
std::atomic<std::size_t> receivingBytes = 0;
thread_local bool receiving = false;

struct alignas(std::max_align_t) AllocationHeader {
    std::size_t bytes;
};

void* allocate(std::size_t bytes) {
    const AllocationHeader header{receiving ? bytes : 0};
    if (receiving && receivingBytes + bytes > maxReceivingBytes)
        return nullptr;
    receivingBytes += header.bytes;
    return new (operator new(sizeof header + bytes)) AllocationHeader(header) + 1;
}

void release(void* memory) {
    if (memory == nullptr)
        return;
    AllocationHeader* header = static_cast<AllocationHeader*>(memory) - 1;
    receivingBytes -= header->bytes;
    operator delete(header);
}

void startEnet() {
    static constexpr ENetCallbacks callbacks{allocate, release, [] {}};
    static std::once_flag once;
    std::call_once(once, enet_initialize_with_callbacks, ENET_VERSION, &callbacks);
}

ENetAddress toEnetAddress(const Address& address) {
    ENetAddress numbers{.port = address.port};
    enet_address_set_host_ip(&numbers, address.host.c_str());
    return numbers;
}

std::string describeError(std::error_code error) {
    return error == std::errc::address_in_use          ? tr("the port is in use")
           : error == std::errc::address_not_available ? tr("that is not an address of this machine")
                                                       : error.message();
}

void tune(ENetPeer* peer) {
    // Link does the timing out, because ENet only notices silence when it happens to resend a packet.
    constexpr enet_uint32 longerThanOurs = 60'000;
    enet_peer_timeout(peer, 0, longerThanOurs, longerThanOurs);
    enet_peer_ping_interval(peer, longerThanOurs);
}

} // namespace

Socket::Socket(const std::optional<Address>& listensAt, std::size_t maxPacketBytes)
    : m_host(nullptr, enet_host_destroy) {
    startEnet();
    m_host.reset(enet_host_create(nullptr, listensAt ? maxConnections : 1, 1, 0, 0));
    if (const std::error_code error = socketError(); !m_host)
        throw std::runtime_error(tr("cannot use the network: {}", describeError(error)));
    // ENet could bind it too, but on a failure it closes the socket, which may wipe out the cause.
    if (listensAt) {
        const ENetAddress numbers = toEnetAddress(*listensAt);
        if (enet_socket_bind(m_host->socket, &numbers) != 0) {
            const std::error_code error = socketError();
            throw std::runtime_error(tr("cannot listen at {}: {}", listensAt->text(), describeError(error)));
        }
        enet_socket_get_address(m_host->socket, &m_host->address);
    }
    enet_socket_set_option(m_host->socket, ENET_SOCKOPT_BROADCAST, 0);
    m_host->maximumPacketSize = maxPacketBytes;
    m_host->maximumWaitingData = 2 * maxPacketBytes;
}

std::uint16_t Socket::port() const {
    return m_host->address.port;
}

std::size_t Socket::bytesHeldForPeers() {
    return receivingBytes;
}

Socket::ConnectionId Socket::connect(const Address& address, std::uint32_t code) {
    const ENetAddress numbers = toEnetAddress(address);
    return enet_host_connect(m_host.get(), &numbers, 1, code);
}

void Socket::await(std::chrono::milliseconds timeout) const {
    enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE;
    enet_socket_wait(m_host->socket, &condition, static_cast<enet_uint32>(timeout.count()));
}

std::optional<Socket::Event> Socket::next() {
    ENetEvent received{};
    // Errors are ignored: they mean that the network is down for now, and Link will notice the silence.
    receiving = true;
    const int count = enet_host_service(m_host.get(), &received, 0);
    receiving = false;
    if (count <= 0)
        return std::nullopt;
    Event event{.connection = received.peer, .code = received.data};
    if (received.type == ENET_EVENT_TYPE_RECEIVE) {
        event.bytes.assign(received.packet->data, received.packet->data + received.packet->dataLength);
        enet_packet_destroy(received.packet);
    } else if (received.type == ENET_EVENT_TYPE_CONNECT) {
        event.kind = Event::Kind::Opened;
        tune(received.peer);
    } else {
        event.kind = Event::Kind::Closed;
    }
    return event;
}

void Socket::send(ConnectionId connection, std::string_view bytes) {
    ENetPacket* packet = enet_packet_create(bytes.data(), bytes.size(), ENET_PACKET_FLAG_RELIABLE);
    packet->userData = &(m_backlogs[connection] += bytes.size());
    packet->freeCallback = [](ENetPacket* gone) {
        *static_cast<std::size_t*>(gone->userData) -= gone->dataLength;
    };
    if (enet_peer_send(connection, 0, packet) != 0)
        enet_packet_destroy(packet);
    enet_host_flush(m_host.get());
}

void Socket::close(ConnectionId connection, std::uint32_t code, bool flushFirst) {
    (flushFirst ? enet_peer_disconnect_later : enet_peer_disconnect)(connection, code);
}

void Socket::forget(ConnectionId connection) {
    enet_peer_reset(connection);
}

void Socket::keepAlive(ConnectionId connection) {
    enet_peer_ping(connection);
    // ENet doubles its resend timeout at each loss, so a gap of ten seconds could hold play up for ten more.
    const enet_uint32 longestWait = std::max<enet_uint32>(500, 2 * connection->roundTripTime);
    ENetList* sent = &connection->sentReliableCommands;
    for (ENetListIterator each = enet_list_begin(sent); each != enet_list_end(sent);
         each = enet_list_next(each)) {
        enet_uint32& wait = reinterpret_cast<ENetOutgoingCommand*>(each)->roundTripTimeout;
        wait = std::min(wait, longestWait);
    }
}

std::uint32_t Socket::lastReceiveTime(ConnectionId connection) {
    return connection->lastReceiveTime;
}

int Socket::roundTripMilliseconds(ConnectionId connection) {
    return static_cast<int>(connection->roundTripTime);
}

std::size_t Socket::backlog(ConnectionId connection) const {
    const auto found = m_backlogs.find(connection);
    return found != m_backlogs.end() ? found->second : 0;
}

} // namespace tumblegrid::net
