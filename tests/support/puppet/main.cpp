// A second process for the tests on Windows, which has neither fork() nor sh. It obeys one order a line, and
// answers each with "done":
//
//     lock FILE     holds the file's lock until it ends
//     write FILE    writes the file again and again, with a million of one letter, until it is killed
//     start PATH    starts another puppet, and passes it the next order
//     exit STATUS
//     sleep         reads nothing more

#include "apps/platform/system/child_process.hpp"
#include "apps/platform/system/file_lock.hpp"
#include "apps/platform/system/process.hpp"
#include "apps/platform/system/write_file.hpp"

#include <iostream>
#include <thread>

int main(int argc, char** argv) {
    using namespace tumblegrid;
    using namespace std::chrono_literals;
    startProcess(argc, argv);
    std::optional<FileLock> lock;
    std::optional<ChildProcess> child;
    for (std::string order, rest; std::cin >> order && std::getline(std::cin, rest);) {
        rest.erase(0, 1);
        if (order == "exit")
            return std::stoi(rest);
        if (order == "lock")
            lock = FileLock::tryFor(rest);
        if (order == "start") {
            child.emplace(rest);
            std::getline(std::cin, rest);
            child->write(rest + '\n');
            child->read(60s);
        }
        printText("done\n");
        for (int round = 0; order == "write"; ++round)
            writeAtomically(rest, std::string(1'000'000, static_cast<char>('a' + round % 26)), false);
        if (order == "sleep")
            std::this_thread::sleep_for(10min);
    }
}
