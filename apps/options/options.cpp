#include "apps/options/options.hpp"

#include "libpuzzle/base/input_error.hpp"

namespace tumblegrid::inline options {

void Options::set(const Setting& setting, std::string_view value) {
    try {
        m_values.insert_or_assign(std::string(setting.name), setting.value.canonical(value));
    } catch (const InputError& error) {
        throw InputError("--" + std::string(setting.name) + ": " + error.what());
    }
}

void Options::type(const Setting& setting, std::string_view value) {
    set(setting, value);
    m_typed.emplace(setting.name);
}

void Options::unset(const Setting& setting) {
    m_values.erase(std::string(setting.name));
    m_typed.erase(std::string(setting.name));
}

const std::string& Options::text(const Setting& setting) const {
    const auto found = m_values.find(setting.name);
    return found != m_values.end() ? found->second : setting.fallback;
}

Options Options::over(const Options& others) const {
    Options merged = *this;
    merged.m_values.insert(others.m_values.begin(), others.m_values.end());
    return merged;
}

} // namespace tumblegrid::inline options
