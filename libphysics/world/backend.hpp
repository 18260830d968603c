#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace tumblegrid::physics {

class Engine;

/// The behaviours that the conformance tests check, and that some engine lacks.
enum class Capability { StillColumns, ExactSpin };

struct Limitation {
    Capability lacked;
    std::string_view effect; ///< What a user will see.
};

/// Describes a physics engine that the user can choose, and from which Worlds are made.
struct Backend {
    std::string name;    ///< As the user types it.
    std::string title;   ///< As a screen shows it.
    std::string version; ///< The engine's own version. Empty for the built-in backend.
    /// Whether it has dynamic bodies, contacts and joints. All backends have queries and triggers.
    bool dynamics = false;
    std::function<std::unique_ptr<Engine>()> makeEngine;
    std::string_view pitch; ///< A sentence for a menu, on what the engine is good for.
    std::vector<Limitation> limitations;
    std::vector<std::string> alternatives; ///< The backends that have dynamics. The registry fills it.

    bool has(Capability capability) const;

    /// Returns the names of the backend's features, each without spaces.
    std::vector<std::string> features() const;

    /// Throws InputError if the backend has no dynamics. The message says what is lacking, that `purpose`
    /// (such as "the free style") needs it, and which backends have it.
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

    /// Returns the backends that have dynamics.
    std::vector<Backend> dynamic() const;

    /// Returns the backend of that name, or the default for an empty name. If the build lacks it, throws
    /// InputError with the names that the build has, and how to get an absent backend.
    const Backend& named(std::string_view name) const;

private:
    std::vector<Backend> m_backends;
    std::vector<AbsentBackend> m_absent;
};

} // namespace tumblegrid::physics
