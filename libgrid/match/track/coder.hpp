#pragma once

#include "libpuzzle/base/numbers.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

namespace tumblegrid::inline grid {

/// A two-way serialiser, which writes values as numbers or reads them back. One function describes a type for
/// both directions, so the two cannot drift apart. Reading never fails: numbers are clamped to their range,
/// and missing ones are 0.
class Coder {
public:
    static Coder writing(Numbers& numbers) { return {&numbers, {}}; }
    static Coder reading(const Numbers& numbers) { return {nullptr, numbers}; }

    bool reads() const { return m_written == nullptr; }
    bool exhausted() const { return reads() && m_unread.empty(); }

    /// Codes an integer or a bool.
    template <class Value>
    void whole(Value& value, Value least, Value most) {
        if (reads())
            value = static_cast<Value>(
                std::clamp(take(), static_cast<std::int64_t>(least), static_cast<std::int64_t>(most)));
        else
            m_written->push_back(static_cast<std::int64_t>(value));
    }
    void flag(bool& value) { whole(value, false, true); }

    /// Codes an enum as its index in `codes`, so that the format stays fixed even if the enum changes.
    template <class Value, std::size_t Count>
    void oneOf(Value& value, const std::array<Value, Count>& codes) {
        std::size_t code = std::ranges::find(codes, value) - codes.begin();
        whole<std::size_t>(code, 0, Count - 1);
        value = codes.at(code);
    }

    /// Codes a double, rounded to a multiple of `step`.
    void fixed(double& value, double step) {
        constexpr std::int64_t maxSteps = std::int64_t{1} << 28;
        std::int64_t steps = std::abs(value / step) < maxSteps ? std::llround(value / step) : 0;
        whole(steps, -maxSteps, maxSteps);
        if (reads())
            value = static_cast<double>(steps) * step;
    }

    /// Codes a list. `codeItem` must code at least one number.
    template <class Items, class CodeItem>
    void list(Items& items, CodeItem codeItem) {
        std::size_t size = items.size();
        whole<std::size_t>(size, 0, m_unread.size());
        if (reads())
            items.clear();
        for (std::size_t i = 0; i < size && !exhausted(); ++i) {
            if (reads())
                items.push_back({});
            codeItem(items[i]);
        }
    }

    template <class Value, class CodeValue>
    void maybe(std::optional<Value>& value, CodeValue codeValue) {
        bool present = value.has_value();
        flag(present);
        if (reads())
            value = present ? std::optional(Value{}) : std::nullopt;
        if (value)
            codeValue(*value);
    }

private:
    Coder(Numbers* written, std::span<const std::int64_t> unread) : m_written(written), m_unread(unread) {}

    std::int64_t take() {
        if (m_unread.empty())
            return 0;
        const std::int64_t number = m_unread.front();
        m_unread = m_unread.subspan(1);
        return number;
    }

    Numbers* m_written;
    std::span<const std::int64_t> m_unread;
};

} // namespace tumblegrid::inline grid
