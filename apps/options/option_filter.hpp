#pragma once

#include "apps/options/options.hpp"

#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace tumblegrid::inline options {

/// Removes from a run's options those that do not apply to it. A stored value is dropped silently, but one
/// that the user typed causes an error or a remark.
///
/// Each call names its settings by members, such as `&GameSetup::level`, or by whole groups.
class OptionFilter {
public:
    explicit OptionFilter(Options options) : m_options(std::move(options)) {}

    const Options& options() const { return m_options; }
    /// The remarks for standard error, one line each.
    const std::vector<std::string>& remarks() const { return m_remarks; }

    template <class... Which>
    bool anyTyped(const Which&... which) const {
        bool found = false;
        forEach([&](const Setting& setting) { found = found || m_options.typed(setting); }, which...);
        return found;
    }

    /// Drops the stored values of these settings, and keeps the values that the user typed.
    template <class... Which>
    void ignoreStored(const Which&... which) {
        forEach([this](const Setting& setting) { dropIfStored(setting); }, which...);
    }

    /// For settings that this run cannot honour. Drops their stored values, and throws InputError if the user
    /// typed one.
    template <class... Which>
    void reject(std::string_view reason, const Which&... which) {
        forEach([&](const Setting& setting) { rejectOne(setting, reason); }, which...);
    }

    /// For settings that have no effect but do no harm, such as a theme in a run without a window. Adds a
    /// remark for each one that the user typed.
    template <class... Which>
    void remark(std::string_view reason, const Which&... which) {
        forEach([&](const Setting& setting) { remarkOne(setting, reason); }, which...);
    }

    /// Gives a setting this value, unless the user typed one.
    template <class SetUp, class Member>
    void preset(Member SetUp::* member, const std::type_identity_t<Member>& value) {
        if (!anyTyped(member))
            m_options.set(member, value);
    }

    /// For a run that needs dynamics: if the stored engine has none, falls back to the default engine.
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
