#include "tests/support/net/internet.hpp"

#include "tests/support/waiting.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace tumblegrid {
namespace {

Arguments asScript(const std::string& script) {
    return {"sh", "-ec", "PATH=$PATH:/usr/sbin:/sbin\n" + script};
}

Arguments joined(Arguments first, const Arguments& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

} // namespace

Machine::Machine(const Machine* parent) {
    const Arguments holding = asScript("ip link set lo up; echo ready; exec sleep 1000");
    m_holder = parent != nullptr
                   ? parent->start(joined({"unshare", "--net"}, holding))
                   : std::make_unique<Process>(joined({"unshare", "--map-root-user", "--net"}, holding));
    if (!eventually([&] { return !m_holder->out().empty() || !m_holder->running(); }) || !m_holder->running())
        throw std::runtime_error("no namespace was made: " + m_holder->err());
}

Arguments Machine::entering(const Arguments& command) const {
    return joined({"--target", std::to_string(m_holder->id()), "--user", "--net", "--preserve-credentials"},
                  command);
}

std::unique_ptr<Process> Machine::start(const Arguments& command) const {
    return user.start(entering(command));
}

std::unique_ptr<Process> Machine::play(const Arguments& arguments) const {
    return start(joined({programFile()}, arguments));
}

std::string Machine::shell(const std::string& script) const {
    const Exit exit = start(asScript(script))->wait();
    if (exit.status != 0)
        throw std::runtime_error(script + ": " + exit.err);
    return exit.out;
}

void Machine::plugInto(const Machine& other, const std::string& bridge, const std::string& name,
                       const std::string& address) const {
    const std::string far = fmt::format("{}{}", name, m_holder->id());
    shell(fmt::format(
        "ip link add {0} type veth peer name {1} netns {2}; ip addr add {3} dev {0}; ip link set {0} up",
        name, far, other.m_holder->id(), address));
    other.shell(fmt::format("ip link set {} master {} up", far, bridge));
    if (!eventually([&] { return shell("ip link show " + name).find("state UP") != std::string::npos; }))
        throw std::runtime_error("the cable never carries");
}

Router::Router(const Machine& outer, const std::string& outerAddress, std::string network)
    : Machine(&outer), m_network(std::move(network)) {
    plugInto(outer, "lan", "wan", outerAddress + "/24");
    shell(fmt::format("ip link add lan type bridge; ip addr add {}.1/24 dev lan; ip link set lan up\n"
                      "ip route add default via {}.1; echo 1 >/proc/sys/net/ipv4/ip_forward",
                      m_network, outerAddress.substr(0, outerAddress.rfind('.'))));
    shell(R"(nft -f - <<END
        table inet filter {
            chain miniupnpd {}
            chain prerouting_miniupnpd {}
            chain postrouting_miniupnpd {}
            chain forward {
                type filter hook forward priority 0; policy drop
                iifname lan accept; ct state established,related accept; jump miniupnpd
            }
            chain prerouting { type nat hook prerouting priority -100; jump prerouting_miniupnpd; }
            chain postrouting { type nat hook postrouting priority 100; jump postrouting_miniupnpd; oifname wan masquerade; }
        })"
          "\nEND");
}

void Router::serve(const std::string& settings) {
    m_daemon.reset();
    remove(user.home() / "miniupnpd.pid");
    user.home().write(
        "miniupnpd.conf",
        "ext_ifname=wan\nlistening_ip=lan\nsecure_mode=yes\nipv6_disable=yes\nminissdpdsocket=none\n"
        "uuid=00000000-0000-0000-0000-000000000001\n" +
            settings + '\n');
    shell("for chain in miniupnpd prerouting_miniupnpd; do nft flush chain inet filter $chain; done");
    // miniupnpd also logs to the system, or else to the console. A serial console can stall the whole
    // machine, so both are hidden from it.
    m_daemon = start(joined(
        {"unshare", "--mount"},
        asScript("for log in /dev/log /dev/console; do [ ! -e $log ] || mount --bind /dev/null $log; done\n"
                 "exec miniupnpd -d -f miniupnpd.conf -P miniupnpd.pid")));
    const auto listens = [&] { return shell("ss -uln").find('*') != std::string::npos; };
    if (!eventually([&] { return listens() || !m_daemon->running(); }) || !m_daemon->running())
        throw std::runtime_error("miniupnpd does not start: " + m_daemon->err());
}

bool Router::forwards() const {
    return shell("nft list chain inet filter prerouting_miniupnpd").find("dnat") != std::string::npos;
}

Machine& Router::addMachine(int number) {
    Machine& machine = m_machines.emplace_back(this);
    machine.plugInto(*this, "lan", "eth", fmt::format("{}.{}/24", m_network, number));
    machine.shell(fmt::format("ip route add default via {}.1", m_network));
    return machine;
}

Internet::Internet() : Machine(nullptr) {
    shell("ip link add lan type bridge; ip link set lan up");
}

bool Internet::isPossible() {
    return Process(asScript("command -v miniupnpd; unshare --map-root-user --net nft add table ip nat"))
               .wait()
               .status == 0;
}

} // namespace tumblegrid
