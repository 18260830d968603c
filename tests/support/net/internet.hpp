#pragma once

#include "tests/support/desktop/program.hpp"

#include <list>
#include <memory>
#include <string>

namespace tumblegrid {

/// A network namespace. It has no connection but those that a test gives it.
class Machine {
public:
    /// `parent` owns the namespace, and is null for the first one.
    explicit Machine(const Machine* parent);

    /// Runs shell commands as the namespace's root, and returns their output. Throws if one fails.
    std::string shell(const std::string& script) const;
    std::unique_ptr<Process> start(const Arguments& command) const;
    /// Starts the program here, in the home folder of `user`.
    std::unique_ptr<Process> play(const Arguments& arguments) const;
    /// Lays a cable from the adapter `name`, which is set up, to one of the other machine's bridges.
    void plugInto(const Machine& other, const std::string& bridge, const std::string& name,
                  const std::string& address) const;

    User user{"nsenter"};

private:
    Arguments entering(const Arguments& command) const;

    std::unique_ptr<Process> m_holder;
};

/// A machine that does NAT from its bridge `lan` to its adapter `wan`, and lets nothing in unasked.
class Router : public Machine {
public:
    /// `network` is the first three numbers of the inner addresses. The router has the first of them.
    Router(const Machine& outer, const std::string& outerAddress, std::string network);

    /// Starts miniupnpd, with these lines in its settings. If it was running, it forgets its mappings.
    void serve(const std::string& settings);
    /// Whether it forwards a UDP port to a machine inside.
    bool forwards() const;
    /// Adds a machine whose address ends in `number`.
    Machine& addMachine(int number);

private:
    std::string m_network;
    std::unique_ptr<Process> m_daemon;
    std::list<Machine> m_machines;
};

/// The bridge `lan` between the routers' outer sides.
class Internet : public Machine {
public:
    Internet();

    /// Whether this system has the programs, and lets a user make namespaces.
    static bool isPossible();
};

} // namespace tumblegrid
