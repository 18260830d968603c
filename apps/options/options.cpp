#include "apps/options/options.hpp"

#include "apps/options/option_spec.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/lines.hpp"

#include <random>

namespace tumblegrid::inline options {
namespace {

const OptionSpec& specOf(std::string_view name) {
    const OptionSpec* spec = findOption(name);
    if (spec == nullptr)
        throw std::logic_error("the option table lacks " + std::string(name));
    return *spec;
}

} // namespace

void Options::set(std::string_view name, std::string_view value) {
    try {
        m_values.insert_or_assign(std::string(name), specOf(name).value.canonical(value));
    } catch (const InputError& error) {
        throw InputError("--" + std::string(name) + ": " + error.what());
    }
}

void Options::unset(std::string_view name) {
    m_values.erase(std::string(specOf(name).name));
}

bool Options::has(std::string_view name) const {
    return m_values.contains(specOf(name).name);
}

std::string Options::text(std::string_view name) const {
    const auto found = m_values.find(name);
    return found != m_values.end() ? found->second : std::string(specOf(name).fallback);
}

std::optional<int> Options::integer(std::string_view name) const {
    return toNumber<int>(text(name));
}

std::optional<double> Options::number(std::string_view name) const {
    return toNumber<double>(text(name));
}

std::uint64_t Options::seed() const {
    constexpr unsigned easyToType = 1'000'000'000;
    const auto given = toNumber<std::uint64_t>(text("seed"));
    return given ? *given : std::random_device{}() % easyToType;
}

Options Options::over(const Options& others) const {
    Options merged = *this;
    merged.m_values.insert(others.m_values.begin(), others.m_values.end());
    return merged;
}

} // namespace tumblegrid::inline options
