#pragma once

#include "tests/support/desktop/process.hpp"

#include <nlohmann/json.hpp>

#include <memory>

namespace tumblegrid {

/// The path of the program that was built with the tests.
std::string builtProgram();
/// The program under test: the one that TUMBLEGRID_TEST_PROGRAM names, such as a bundle's, or else the built
/// one.
std::string programFile();

/// Someone who runs the real program, with a fresh home folder, no display and no sound device. The
/// program starts in that folder, and what one run stores is there for the next.
class User {
public:
    explicit User(std::string program = programFile()) : m_program(std::move(program)) {}

    /// From now on runs another build, in the same home.
    void switchTo(std::string program) { m_program = std::move(program); }

    const TempFolder& home() const { return m_home; }

    /// Where the program keeps things when it is not given --data-dir.
    std::filesystem::path dataFolder() const { return m_home / ".local/share/tumblegrid"; }
    std::filesystem::path settingsFile() const { return m_home / ".config/tumblegrid/settings.ini"; }

    std::unique_ptr<Process> start(const Arguments& arguments, Environment environment = {}) const;
    Exit run(const Arguments& arguments) const { return start(arguments)->wait(); }

    /// Runs with --headless --json added. Throws unless the program succeeds.
    nlohmann::json summary(Arguments arguments) const;

private:
    std::string m_program;
    TempFolder m_home;
};

} // namespace tumblegrid
