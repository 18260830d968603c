#include "libphysics/world/backend.hpp"

#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/suggestion.hpp"
#include "libpuzzle/base/translate.hpp"

#include <algorithm>

namespace tumblegrid::physics {
namespace {

std::string listed(const std::vector<std::string>& names) {
    return alternatives(std::vector<std::string_view>(names.begin(), names.end()));
}

std::vector<std::string> namesOf(const std::vector<Backend>& backends) {
    std::vector<std::string> names;
    names.reserve(backends.size());
    for (const Backend& backend : backends)
        names.push_back(backend.name);
    return names;
}

} // namespace

bool Backend::has(Capability capability) const {
    return dynamics && std::ranges::find(limitations, capability, &Limitation::lacked) == limitations.end();
}

std::vector<std::string> Backend::features() const {
    std::vector<std::string> all{"queries", "triggers"};
    if (dynamics)
        all.insert(all.end(), {"dynamics", "contacts", "joints", "sleeping"});
    return all;
}

void Backend::requireDynamics(std::string_view purpose) const {
    if (dynamics)
        return;
    const std::string remedy =
        alternatives.empty() ? tr("This build has no backend with them: build it with a physics engine.")
                             : tr("Use --backend {}.", listed(alternatives));
    throw InputError(tr("the {} backend only detects collisions: it lacks dynamic bodies, contacts and "
                        "joints, which {} needs. {}",
                        name, tr(purpose), remedy));
}

BackendRegistry::BackendRegistry(std::vector<Backend> backends, std::vector<AbsentBackend> absent)
    : m_backends(std::move(backends)), m_absent(std::move(absent)) {
    const std::vector<std::string> capable = namesOf(dynamic());
    for (Backend& backend : m_backends)
        backend.alternatives = capable;
}

std::vector<Backend> BackendRegistry::dynamic() const {
    std::vector<Backend> capable = m_backends;
    std::erase_if(capable, [](const Backend& backend) { return !backend.dynamics; });
    return capable;
}

const Backend& BackendRegistry::named(std::string_view name) const {
    for (const Backend& backend : m_backends)
        if (name.empty() || backend.name == name)
            return backend;
    const auto absent = std::ranges::find(m_absent, name, &AbsentBackend::name);
    throw InputError(tr("this build has no backend '{}'; choose {}", name, listed(namesOf(m_backends))) +
                     (absent == m_absent.end() ? "" : ". " + tr(absent->remedy)));
}

} // namespace tumblegrid::physics
