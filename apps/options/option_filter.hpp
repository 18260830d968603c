#pragma once

#include "apps/options/options.hpp"

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tumblegrid::inline options {

/// Takes out of a run's options those that do not apply to it. A stored value gives way silently, and one
/// that was typed never does.
///
/// Each call names its settings by members, such as `&GameSetup::level`, or by whole groups.
class OptionFilter {
public:
    explicit OptionFilter(Options options) : m_options(std::move(options)) {}

    const Options& options() const { return m_options; }
    /// For standard error, a line each.
    const std::vector<std::string>& remarks() const { return m_remarks; }

    template <class... Which>
    bool anyTyped(const Which&... which) const {
        bool found = false;
        forEach([&](const Setting& setting) { found = found || m_options.typed(setting); }, which...);
        return found;
    }

    /// Drops their stored values, and leaves those that were typed.
    template <class... Which>
    void ignoreStored(const Which&... which) {
        forEach([this](const Setting& setting) { dropIfStored(setting); }, which...);
    }

    /// The run would not be the one that they ask for. Throws InputError if one was typed.
    template <class... Which>
    void reject(std::string_view reason, const Which&... which) {
        forEach([&](const Setting& setting) { rejectOne(setting, reason); }, which...);
    }

    /// They change nothing, but the result is still the one that was asked for, as with a theme in a run
    /// without a window. One that was typed gets a remark.
    template <class... Which>
    void remark(std::string_view reason, const Which&... which) {
        forEach([&](const Setting& setting) { remarkOne(setting, reason); }, which...);
    }

    /// For a run whose bodies must tumble: a stored engine in which they cannot gives way to the default.
    void needDynamics();

private:
    template <class Visit, class... Which>
    static void forEach(Visit visit, const Which&... which) {
        const auto visitAll = [&](const auto& each) {
            if constexpr (requires { each.rows; }) {
                for (const Setting& row : each.rows)
                    visit(row);
            } else {
                visit(settingOf(each));
            }
        };
        (visitAll(which), ...);
    }

    void dropIfStored(const Setting& setting);
    void rejectOne(const Setting& setting, std::string_view reason);
    void remarkOne(const Setting& setting, std::string_view reason);

    Options m_options;
    std::vector<std::string> m_remarks;
};

} // namespace tumblegrid::inline options
