#pragma once

#include "libpuzzle/base/names.hpp"

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tumblegrid::inline puzzle {

/// The values that a setting takes.
struct ValueSpec {
    enum class Kind {
        Flag,
        Switch,
        Choice,
        Integer,
        Seed,
        Number,
        Percent,
        Size,
        Text,
        File,
        OutputFile,
        Folder
    };

    Kind kind = Kind::Flag;
    std::string_view placeholder; ///< Stands for the value in the help: "N", "FILE".
    /// The values that a Choice accepts. For other kinds, the values that menus and shells offer.
    std::vector<Choice> choices;
    double min = 0;
    double max = 0;
    /// For a Text with rules of its own: validates it, and returns its stored spelling.
    std::string (*spelling)(std::string_view typed) = nullptr;
    std::string_view endings;          ///< The file extensions that an OutputFile can have: ".png .jpg".
    std::vector<std::string> unlisted; ///< Values that a Choice also accepts, but that are never offered.
    std::string_view
        implied; ///< If not empty, the command line may leave the value out, and then means this.

    /// Validates a typed value and returns the spelling in which it is stored. Throws an InputError that
    /// gives only the cause, not the setting's name.
    std::string canonical(std::string_view typed) const;

    bool isFile() const { return kind == Kind::File || kind == Kind::OutputFile; }

    ValueSpec offering(std::initializer_list<const char*> values, std::string_view unit = {}) const;

    static ValueSpec flag() { return {Kind::Flag, {}, {{"off", "Off"}, {"on", "On"}}}; }
    static ValueSpec onOff() { return {Kind::Switch, "on|off", flag().choices}; }
    static ValueSpec oneOf(std::vector<Choice> choices) { return {Kind::Choice, {}, std::move(choices)}; }
    static ValueSpec integer(int min, int max) { return {Kind::Integer, "N", {}, 1.0 * min, 1.0 * max}; }
    static ValueSpec count(int min = 0) { return integer(min, 1'000'000'000); }
    static ValueSpec number(double min, double max) { return {Kind::Number, "X", {}, min, max}; }
    static ValueSpec text(std::string_view placeholder) { return {Kind::Text, placeholder}; }
    static ValueSpec file(std::string_view placeholder = "FILE") { return {Kind::File, placeholder}; }
    static ValueSpec output(std::string_view endings, std::string_view placeholder = "FILE") {
        return {.kind = Kind::OutputFile, .placeholder = placeholder, .endings = endings};
    }
};

} // namespace tumblegrid::inline puzzle
