#pragma once

#include <algorithm>
#include <compare>
#include <cstddef>
#include <iterator>
#include <memory>
#include <utility>
#include <vector>

namespace tumblegrid::inline puzzle {

/// A list that changes only at its end, and is cheap to copy however long it is. All but its last few items
/// lie in chunks that never change, which the copies share. Copies may be used on different threads.
template <class Item>
class SharedVector {
public:
    class Iterator {
    public:
        // NOLINTBEGIN(readability-identifier-naming): the standard library's own names
        using iterator_category = std::random_access_iterator_tag;
        using value_type = Item;
        using difference_type = std::ptrdiff_t;
        // NOLINTEND(readability-identifier-naming)

        Iterator() = default;
        Iterator(const SharedVector* list, std::size_t index) : m_list(list), m_index(index) {}

        const Item& operator*() const { return (*m_list)[m_index]; }
        const Item* operator->() const { return &**this; }
        const Item& operator[](std::ptrdiff_t steps) const { return *(*this + steps); }
        Iterator operator+(std::ptrdiff_t steps) const { return {m_list, m_index + steps}; }
        Iterator operator-(std::ptrdiff_t steps) const { return *this + -steps; }
        friend Iterator operator+(std::ptrdiff_t steps, Iterator from) { return from + steps; }
        std::ptrdiff_t operator-(Iterator other) const {
            return static_cast<std::ptrdiff_t>(m_index - other.m_index);
        }
        Iterator& operator+=(std::ptrdiff_t steps) { return *this = *this + steps; }
        Iterator& operator-=(std::ptrdiff_t steps) { return *this += -steps; }
        Iterator& operator++() { return *this += 1; }
        Iterator& operator--() { return *this -= 1; }
        Iterator operator++(int) { return std::exchange(*this, *this + 1); }
        Iterator operator--(int) { return std::exchange(*this, *this - 1); }
        auto operator<=>(const Iterator&) const = default;

    private:
        const SharedVector* m_list = nullptr;
        std::size_t m_index = 0;
    };

    std::size_t size() const { return m_chunks.size() * chunkSize + m_tail.size(); }
    bool empty() const { return m_tail.empty(); }
    Iterator begin() const { return {this, 0}; }
    Iterator end() const { return {this, size()}; }
    const Item& operator[](std::size_t index) const {
        const std::size_t chunk = index / chunkSize;
        return (chunk < m_chunks.size() ? *m_chunks[chunk] : m_tail)[index % chunkSize];
    }
    const Item& back() const { return m_tail.back(); }
    Item& back() { return m_tail.back(); }

    void push(Item item) {
        if (m_tail.size() == chunkSize)
            m_chunks.push_back(std::make_shared<const Chunk>(std::exchange(m_tail, {})));
        m_tail.push_back(std::move(item));
    }

    /// Drops all but the first `count` items.
    void truncate(std::size_t count) {
        if (count >= size())
            return;
        const std::size_t chunks = count == 0 ? 0 : (count - 1) / chunkSize;
        if (chunks < m_chunks.size()) {
            m_tail = *m_chunks[chunks];
            m_chunks.resize(chunks);
        }
        m_tail.erase(m_tail.begin() + static_cast<std::ptrdiff_t>(count - chunks * chunkSize), m_tail.end());
    }

    bool operator==(const SharedVector& other) const { return std::ranges::equal(*this, other); }

private:
    using Chunk = std::vector<Item>;
    static constexpr std::size_t chunkSize = 32;

    std::vector<std::shared_ptr<const Chunk>> m_chunks;
    Chunk m_tail; ///< Empty only if the whole list is.
};

} // namespace tumblegrid::inline puzzle
