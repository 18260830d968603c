#pragma once

#include <memory>
#include <utility>

namespace tumblegrid::inline puzzle {

/// Owns an object of some class derived from Base, and is copied by that object's clone().
template <class Base>
class ClonePtr : public std::unique_ptr<Base> {
public:
    explicit ClonePtr(std::unique_ptr<Base> object) : std::unique_ptr<Base>(std::move(object)) {}
    ClonePtr(const ClonePtr& other) : std::unique_ptr<Base>(other->clone()) {}
    ClonePtr(ClonePtr&&) noexcept = default;
    ClonePtr& operator=(ClonePtr other) noexcept {
        this->swap(other);
        return *this;
    }
    ~ClonePtr() = default;
};

} // namespace tumblegrid::inline puzzle
