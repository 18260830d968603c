#include "apps/net/socket.hpp"

#include "apps/platform/system/socket_error.hpp"
#include "libpuzzle/base/translate.hpp"

#include <enet/enet.h>

#include <algorithm>
#include <atomic>
#include <mutex>
#include <span>
#include <system_error>

namespace tumblegrid::net {
namespace {

/// Enough for the guests, and for the connections that they have lost.
constexpr std::size_t maxConnections = 48;
constexpr std::size_t maxPasses = 64;
constexpr int maxStrangers = 4;
/// Enough to open and close a connection.
constexpr std::size_t maxStrangerBytes = 64;
constexpr std::size_t maxWaitingDatagrams = 256;
constexpr std::size_t maxPacketBytes = 2 << 20;

/// This fits the least that a tunnel may carry, 1280 bytes, with room for the headers.
constexpr enet_uint32 maxDatagramBytes = 1200;
/// ENet's own window of 64 KB allows only 640 KB/s at a round trip of 100 ms.
constexpr std::size_t maxWindowBytes = 512 << 10;

/// Begins a datagram that is not ENet's. An ENet that gets one takes it to be for a peer that it lacks.
constexpr std::string_view datagramMark = "\x0F\xFETG";

/// ENet's own limits count only a packet's data, and 25 bytes that claim to be the first of a million
/// fragments cost it 128 KB. So the memory that ENet allocates while it receives is counted here. Past this
/// limit the allocation fails, and the packet is in effect lost.
constexpr std::size_t maxReceivingBytes = 96 << 20;
constexpr std::size_t maxUntrustedBytes = 16 << 20;
thread_local std::size_t receivingLimit = maxReceivingBytes; ///< For the datagram at hand.
std::atomic<std::size_t> receivingBytes = 0;
thread_local Socket* receiving = nullptr;

struct alignas(std::max_align_t) AllocationHeader {
    std::size_t bytes;
};

void* allocate(std::size_t bytes) {
    const AllocationHeader header{receiving != nullptr ? bytes : 0};
    if (receiving != nullptr && receivingBytes + bytes > receivingLimit)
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

ENetAddress toEnetAddress(Endpoint endpoint) {
    return {endpoint.host, endpoint.port};
}

Endpoint toEndpoint(ENetAddress address) {
    return {address.host, address.port};
}

/// The order of a buffer's members differs between systems.
ENetBuffer bufferOf(std::string& bytes) {
    ENetBuffer buffer{};
    buffer.data = bytes.data();
    buffer.dataLength = bytes.size();
    return buffer;
}

/// Whether the caller had a pass when its connection opened.
bool isInvited(const ENetPeer& peer) {
    return peer.data != nullptr && peer.state != ENET_PEER_STATE_DISCONNECTED;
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

void startSockets() {
    static constexpr ENetCallbacks callbacks{allocate, release, [] {}};
    static std::once_flag once;
    std::call_once(once, enet_initialize_with_callbacks, ENET_VERSION, &callbacks);
}

std::optional<Endpoint> resolve(const Address& address) {
    ENetAddress numbers{.port = address.port};
    const bool found =
        enet_address_set_host(&numbers, address.host.c_str()) == 0 && toEndpoint(numbers).isUnicast();
    return found ? std::optional(toEndpoint(numbers)) : std::nullopt;
}

Socket::Socket(const std::optional<Address>& listensAt)
    : m_listens(listensAt.has_value()), m_host(nullptr, enet_host_destroy) {
    startSockets();
    m_host.reset(enet_host_create(nullptr, listensAt ? maxConnections : 1, 1, 0, 0));
    if (const std::error_code error = socketError(); !m_host)
        throw std::runtime_error(tr("cannot use the network: {}", describeError(error)));
    // ENet could bind it too, but on a failure it closes the socket, which may wipe out the cause.
    if (listensAt) {
        const ENetAddress numbers = toEnetAddress(listensAt->endpoint().value());
        if (enet_socket_bind(m_host->socket, &numbers) != 0) {
            const std::error_code error = socketError();
            throw std::runtime_error(tr("cannot listen at {}: {}", listensAt->text(), describeError(error)));
        }
        enet_socket_get_address(m_host->socket, &m_host->address);
    }
    enet_socket_set_option(m_host->socket, ENET_SOCKOPT_BROADCAST, 0);
    enet_socket_set_option(m_host->socket, ENET_SOCKOPT_RCVBUF, 4 * maxWindowBytes);
    m_host->intercept = [](ENetHost*, ENetEvent*) { return receiving->intercept() ? 1 : 0; };
    m_host->duplicatePeers = maxConnections / 3; // From one address.
    m_host->mtu = maxDatagramBytes;
    for (ENetPeer& peer : std::span(m_host->peers, m_host->peerCount))
        peer.mtu = maxDatagramBytes; // Each has been given the default already.
    m_host->maximumPacketSize = maxPacketBytes;
    m_host->maximumWaitingData = 2 * maxPacketBytes;
}

std::uint16_t Socket::port() const {
    return m_host->address.port;
}

std::size_t Socket::bytesHeldForPeers() {
    return receivingBytes;
}

Socket::ConnectionId Socket::connect(Endpoint to, std::uint32_t code) {
    const ENetAddress numbers = toEnetAddress(to);
    return enet_host_connect(m_host.get(), &numbers, 1, code);
}

void Socket::givePass(Endpoint to, std::string pass) {
    std::erase_if(m_passes, [&](const auto& old) { return old.first == to; });
    m_passes.emplace_front(to, std::move(pass));
    m_passes.resize(std::min(m_passes.size(), maxPasses));
}

const std::string* Socket::passOf(Endpoint caller) const {
    const auto found = std::ranges::find(m_passes, caller, &std::pair<Endpoint, std::string>::first);
    return found != m_passes.end() ? &found->second : nullptr;
}

bool Socket::intercept() {
    const std::string_view bytes(reinterpret_cast<const char*>(m_host->receivedData),
                                 m_host->receivedDataLength);
    const Endpoint from = toEndpoint(m_host->receivedAddress);
    if (bytes.starts_with(datagramMark)) {
        if (m_datagrams.size() < maxWaitingDatagrams)
            m_datagrams.push_back({.kind = Event::Kind::Datagram,
                                   .bytes = std::string(bytes.substr(datagramMark.size())),
                                   .from = from});
        return true;
    }
    if (bytes.size() < 2)
        return true;
    const std::size_t peerId =
        (m_host->receivedData[0] << 8 | m_host->receivedData[1]) & ENET_PROTOCOL_MAXIMUM_PEER_ID;
    const bool isCall = peerId == ENET_PROTOCOL_MAXIMUM_PEER_ID;
    if (!m_listens)
        return isCall;
    // ENet checks that the sender is at the peer's address.
    ENetPeer* invited =
        peerId < m_host->peerCount && isInvited(m_host->peers[peerId]) ? &m_host->peers[peerId] : nullptr;
    receivingLimit = invited != nullptr && m_flows[invited].isTrusted ? maxReceivingBytes : maxUntrustedBytes;
    if (invited != nullptr)
        return false;
    const bool hasPass = passOf(from) != nullptr;
    if (!hasPass && bytes.size() > maxStrangerBytes)
        return true;
    if (isCall && !hasPass)
        makeRoomForStranger();
    return false;
}

void Socket::makeRoomForStranger() {
    int strangers = 0;
    for (ENetPeer& peer : std::span(m_host->peers, m_host->peerCount))
        if (peer.state != ENET_PEER_STATE_DISCONNECTED && !isInvited(peer) &&
            passOf(toEndpoint(peer.address)) == nullptr && ++strangers >= maxStrangers)
            enet_peer_reset(&peer);
}

void Socket::sendDatagram(Endpoint to, std::string_view bytes) {
    std::string datagram = std::string(datagramMark).append(bytes);
    const ENetAddress numbers = toEnetAddress(to);
    const ENetBuffer buffer = bufferOf(datagram);
    enet_socket_send(m_host->socket, &numbers, &buffer, 1);
}

void Socket::await(std::chrono::milliseconds timeout) const {
    enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE;
    enet_socket_wait(m_host->socket, &condition, static_cast<enet_uint32>(timeout.count()));
}

std::optional<Socket::Event> Socket::next() {
    if (!m_datagrams.empty()) {
        Event datagram = std::move(m_datagrams.front());
        m_datagrams.pop_front();
        return datagram;
    }
    ENetEvent received{};
    // Errors are ignored: they mean that the network is down for now, and Link will notice the silence.
    receiving = this;
    const int count = enet_host_service(m_host.get(), &received, 0);
    receiving = nullptr;
    if (count <= 0)
        return m_datagrams.empty() ? std::nullopt : next();
    Event event{.connection = received.peer, .code = received.data};
    if (received.type == ENET_EVENT_TYPE_RECEIVE) {
        event.bytes.assign(received.packet->data, received.packet->data + received.packet->dataLength);
        enet_packet_destroy(received.packet);
    } else if (received.type == ENET_EVENT_TYPE_CONNECT) {
        event.kind = Event::Kind::Opened;
        m_flows[received.peer] = {.periodStart = enet_time_get()};
        const std::string* pass = passOf(toEndpoint(received.peer->address));
        event.bytes = pass != nullptr ? *pass : "";
        received.peer->data = pass != nullptr ? this : nullptr;
        tune(received.peer);
    } else {
        received.peer->data = nullptr;
        event.kind = Event::Kind::Closed;
    }
    return event;
}

void Socket::send(ConnectionId connection, std::string_view bytes) {
    ENetPacket* packet = enet_packet_create(bytes.data(), bytes.size(), ENET_PACKET_FLAG_RELIABLE);
    m_flows[connection].backlog += bytes.size();
    packet->userData = &m_flows[connection];
    packet->freeCallback = [](ENetPacket* gone) {
        Flow& flow = *static_cast<Flow*>(gone->userData);
        flow.backlog -= gone->dataLength;
        flow.delivered += gone->dataLength;
    };
    if (enet_peer_send(connection, 0, packet) != 0)
        enet_packet_destroy(packet);
    enet_host_flush(m_host.get());
}

bool Socket::isBusy(ConnectionId connection) {
    return m_flows[connection].backlog > 2 * std::size_t{connection->windowSize};
}

void Socket::close(ConnectionId connection, std::uint32_t code, bool flushFirst) {
    (flushFirst ? enet_peer_disconnect_later : enet_peer_disconnect)(connection, code);
}

void Socket::forget(ConnectionId connection) {
    connection->data = nullptr;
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

/// The window is twice what the path has just delivered in its shortest round trip. So it doubles while the
/// path keeps up, and stops growing once the data only queues.
void Socket::adjustWindow(ConnectionId connection) {
    Flow& flow = m_flows[connection];
    flow.leastRoundTrip = std::min(flow.leastRoundTrip, connection->roundTripTime);
    const enet_uint32 elapsed = enet_time_get() - flow.periodStart;
    if (elapsed < std::max<enet_uint32>(flow.leastRoundTrip, 20))
        return;
    const std::size_t fitting = 2 * std::exchange(flow.delivered, 0) * flow.leastRoundTrip / elapsed;
    const std::size_t decayed = connection->windowSize - connection->windowSize / 8;
    connection->windowSize = static_cast<enet_uint32>(std::clamp<std::size_t>(
        std::max(fitting, decayed), ENET_PROTOCOL_MAXIMUM_WINDOW_SIZE, maxWindowBytes));
    flow.periodStart += elapsed;
}

std::uint32_t Socket::lastReceiveTime(ConnectionId connection) {
    return connection->lastReceiveTime;
}

int Socket::roundTripMilliseconds(ConnectionId connection) {
    return static_cast<int>(connection->roundTripTime);
}

// Only a connected socket hears of the errors that the network sends back.
Probe::Probe(Endpoint to) {
    const ENetSocket socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    m_socket = static_cast<std::intptr_t>(socket);
    enet_socket_set_option(socket, ENET_SOCKOPT_NONBLOCK, 1);
    const ENetAddress numbers = toEnetAddress(to);
    std::string byte(1, '\0');
    const ENetBuffer buffer = bufferOf(byte);
    if (enet_socket_connect(socket, &numbers) != 0)
        m_finding = Finding::NoRoute;
    else
        enet_socket_send(socket, nullptr, &buffer, 1);
}

Probe::~Probe() {
    enet_socket_destroy(static_cast<ENetSocket>(m_socket));
}

Probe::Finding Probe::finding() {
    std::string byte(1, '\0');
    ENetBuffer buffer = bufferOf(byte);
    if (m_finding == Finding::Nothing &&
        enet_socket_receive(static_cast<ENetSocket>(m_socket), nullptr, &buffer, 1) <= 0 &&
        socketError() == std::errc::connection_refused)
        m_finding = Finding::PortClosed;
    return m_finding;
}

} // namespace tumblegrid::net
