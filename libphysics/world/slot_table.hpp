#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <stdexcept>
#include <vector>

namespace tumblegrid::physics {

/// Owns records that have an `id`. A record never moves, and slots are used again so that memory stays flat.
/// Generations count up across the whole table, so they also tell which of two records is older.
template <class Record>
class SlotTable {
public:
    using Key = decltype(Record::id);

    Record& add(Record record) {
        if (m_free.empty()) {
            m_free.push_back(static_cast<int>(m_slots.size()));
            m_slots.emplace_back();
        }
        record.id = {m_free.back(), ++m_generation};
        m_free.pop_back();
        m_ids.push_back(record.id);
        return *(m_slots[m_ids.back().slot] = std::make_unique<Record>(std::move(record)));
    }

    void remove(Key id) {
        m_slots[id.slot].reset();
        m_free.push_back(id.slot);
        std::erase(m_ids, id);
    }

    bool contains(Key id) const {
        return static_cast<std::size_t>(id.slot) < m_slots.size() && m_slots[id.slot] &&
               m_slots[id.slot]->id == id;
    }

    Record& at(Key id) const {
        if (!contains(id))
            throw std::out_of_range("the id names no body or joint of this world");
        return *m_slots[id.slot];
    }

    /// Oldest first.
    const std::vector<Key>& ids() const { return m_ids; }

private:
    std::vector<std::unique_ptr<Record>> m_slots;
    std::vector<int> m_free;
    std::vector<Key> m_ids;
    std::uint32_t m_generation = 0;
};

/// Stores an engine's own object for each record, indexed by the record's slot.
template <class Value>
class BySlot {
public:
    template <class Record>
    Value& operator[](const Record& record) {
        if (static_cast<std::size_t>(record.id.slot) >= m_values.size())
            m_values.resize(record.id.slot + 1);
        return m_values[record.id.slot];
    }
    template <class Record>
    const Value& operator[](const Record& record) const {
        return m_values[record.id.slot];
    }

private:
    std::vector<Value> m_values;
};

} // namespace tumblegrid::physics
