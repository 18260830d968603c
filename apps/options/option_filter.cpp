#include "apps/options/option_filter.hpp"

#include "apps/options/common_options.hpp"
#include "libpuzzle/base/input_error.hpp"

#include <fmt/format.h>

namespace tumblegrid::inline options {

void OptionFilter::dropIfStored(const Setting& setting) {
    if (!m_options.typed(setting))
        m_options.unset(setting);
}

void OptionFilter::rejectOne(const Setting& setting, std::string_view reason) {
    if (m_options.typed(setting))
        throw InputError(fmt::format("--{}: {}", setting.name, reason));
    m_options.unset(setting);
}

void OptionFilter::remarkOne(const Setting& setting, std::string_view reason) {
    if (m_options.typed(setting))
        m_remarks.push_back(fmt::format("--{} changes nothing here: {}", setting.name, reason));
}

void OptionFilter::needDynamics() {
    if (m_options.as<EngineOptions>().lacksDynamics())
        ignoreStored(&EngineOptions::backend);
}

} // namespace tumblegrid::inline options
