#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace tumblegrid::physics {

class Engine;

/// The rules of the conformance suite that some engine cannot meet.
enum class Capability { StillColumns, ExactSpin };

struct Limitation {
    Capability lacked;
    std::string_view effect; ///< What a user will see.
};

/// A physics engine, as something to choose and to make Worlds with.
struct Backend {
    std::string name;      ///< As the user types it.
    std::string title;     ///< As a screen shows it.
    std::string version;   ///< The engine's own. Empty if there is none but our code.
    bool dynamics = false; ///< Has dynamic bodies, contacts and joints. All have queries and triggers.
    std::function<std::unique_ptr<Engine>()> makeEngine;
    std::string_view pitch; ///< What to pick it for, as a menu says it.
    std::vector<Limitation> limitations;
    std::vector<std::string> alternatives; ///< The backends that have dynamics. The registry fills it.

    bool has(Capability capability) const;

    /// What it can do, without spaces.
    std::vector<std::string> features() const;

    /// Without dynamics, throws InputError: what is lacking, that `purpose` (such as "the free style")
    /// needs it, and which backends have it.
    void requireDynamics(std::string_view purpose) const;
};

/// A backend that other builds may have.
struct AbsentBackend {
    std::string name;
    std::string remedy; ///< How to get it.
};

/// The backends of one build. The first is the default.
class BackendRegistry {
public:
    BackendRegistry(std::vector<Backend> backends, std::vector<AbsentBackend> absent);

    const std::vector<Backend>& all() const { return m_backends; }
    const std::vector<AbsentBackend>& absent() const { return m_absent; }

    /// Those that have dynamics.
    std::vector<Backend> dynamic() const;

    /// An empty name gives the default. Any other that the build lacks throws InputError, with the
    /// names there are and how to get an absent one.
    const Backend& named(std::string_view name) const;

private:
    std::vector<Backend> m_backends;
    std::vector<AbsentBackend> m_absent;
};

} // namespace tumblegrid::physics
