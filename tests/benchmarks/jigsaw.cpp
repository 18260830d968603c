// The jigsaw's launch time, memory and frame cost, with a 24-megapixel JPEG at 1280x720 on an Xvfb of its
// own. Times are CPU times, of every thread. It needs `vips` and `vipsthumbnail` (libvips-tools).
//
//     jigsaw_benchmark [PHOTO]       PHOTO is enlarged to 6000x4000; the default is a wallpaper

#include "apps/jigsaw/jigsaw_options.hpp"
#include "apps/jigsaw/opening.hpp"
#include "apps/jigsaw/picture/built_in.hpp"
#include "apps/jigsaw/table/table_screen.hpp"
#include "apps/jigsaw/table/view_state.hpp"
#include "apps/jigsaw/view/camera.hpp"
#include "apps/platform/system/process.hpp"
#include "apps/ui/window/screen_stack.hpp"
#include "tests/support/desktop/desktop.hpp"

#include <nlohmann/json.hpp>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <ctime>

namespace tumblegrid::jigsaw {
namespace {

constexpr int rounds = 3;
constexpr int framesEachRound = 120;

struct Cost {
    double seconds = 1e9;
    double megabytes = 0;
};

/// The least time, and the most memory, of a few runs.
Cost costOf(Arguments command) {
    std::vector<char*> words;
    for (std::string& word : command)
        words.push_back(word.data());
    words.push_back(nullptr);
    Cost cost;
    for (int round = 0; round < rounds; ++round) {
        pid_t child = 0;
        int status = 1;
        rusage usage{};
        if (posix_spawnp(&child, words[0], nullptr, nullptr, words.data(), environ) == 0)
            wait4(child, &status, 0, &usage);
        if (status != 0)
            throw std::runtime_error(command[0] + " failed, with wait status " + std::to_string(status));
        const auto seconds = [](timeval time) {
            return static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_usec);
        };
        cost.seconds = std::min(cost.seconds, seconds(usage.ru_utime) + seconds(usage.ru_stime));
        cost.megabytes = std::max(cost.megabytes, static_cast<double>(usage.ru_maxrss) / 1024);
    }
    return cost;
}

/// Prints figures beside their limits, and remembers whether all were within them.
class Verdict {
public:
    void check(const std::string& what, double value, double limit, const char* unit) {
        std::printf("%-52s %7.2f %-5s (limit %g)%s\n", what.c_str(), value, unit, limit,
                    value <= limit ? "" : "  MISSED");
        m_met = m_met && value <= limit;
    }
    bool met() const { return m_met; }

private:
    bool m_met = true;
};

/// To the first frame: of a new jigsaw, and of the same one resumed.
std::array<Cost, 2> launchCosts(const std::string& picture, const std::string& pieces,
                                const std::string& data) {
    return {
        costOf({programFile(), "jigsaw", picture, "--pieces", pieces, "--frames", "1", "--data-dir", data}),
        costOf({programFile(), "jigsaw", "--resume", "--frames", "1", "--data-dir", data})};
}

/// Puts all the pieces of the folder's latest jigsaw in an open tray.
void fillTrayOf(const std::filesystem::path& data) {
    const std::filesystem::path file = Shelf(data).list().entries.at(0).file;
    SavedJigsaw saved = JigsawFile(file).sketch();
    for (int layer = 0; PieceState & state : saved.states) {
        state.tray = 1;
        state.layer = ++layer;
    }
    JigsawProgress progress = saved.progress;
    progress.viewState = ViewState{.openTrays = {1}}.json();
    JigsawFile(file, {.writes = true})
        .update(changesToAll(saved.states), progress, saved.stamp.savedAt + 1, saved.stamp, saved.progress);
}

void measureLaunches(const std::string& photo, const TempFolder& folder, Verdict& verdict) {
    const auto check = [&](const std::string& what, const std::array<Cost, 2>& costs,
                           std::array<double, 2> bases, double times) {
        for (std::size_t resumed = 0; resumed < costs.size(); ++resumed) {
            const std::string label = (resumed == 0 ? "launch, " : "resume, ") + what;
            verdict.check(label, costs[resumed].seconds / bases[resumed], times, "times");
            verdict.check(label, costs[resumed].megabytes, 300, "MB");
        }
    };
    std::array<Cost, 2> ofPhoto;
    double reference = 0;
    for (const auto& [pieces, times] : {std::pair<std::string, double>("10000", 1.2), {"1000", 1}}) {
        reference = costOf({"vipsthumbnail", photo, "-s", "4096", "-o", folder / "reduced.jpg"}).seconds;
        std::printf("vipsthumbnail -s 4096: %.2f s\n", reference);
        ofPhoto = launchCosts(photo, pieces, folder / pieces);
        check(pieces + " pieces", ofPhoto, {reference, reference}, times);
    }
    const std::filesystem::path trayed = folder / "trayed";
    copy(folder / "10000", trayed, std::filesystem::copy_options::recursive);
    fillTrayOf(trayed);
    const Cost withTray =
        costOf({programFile(), "jigsaw", "--resume", "--frames", "1", "--data-dir", trayed});
    verdict.check("resume, 10000 pieces in an open tray", withTray.seconds / reference, 1.2, "times");
    verdict.check("resume, 10000 pieces in an open tray", withTray.megabytes, 300, "MB");
    for (const std::string& name : builtInPictures())
        check(name + " over the photo, 1000 pieces", launchCosts(name, "1000", folder / name),
              {ofPhoto[0].seconds, ofPhoto[1].seconds}, 2);
}

void measureIdling(const Desktop& desktop, Verdict& verdict) {
    constexpr int seconds = 10;
    const auto game =
        desktop.start({"jigsaw", "--resume", "--data-dir", desktop.home() / "10000"}, desktop.environment());
    clockid_t clock = 0;
    clock_getcpuclockid(game->id(), &clock);
    const auto cpuSecondsAfterAWait = [&] {
        sleep(seconds);
        timespec time{};
        clock_gettime(clock, &time);
        return static_cast<double>(time.tv_sec) + 1e-9 * static_cast<double>(time.tv_nsec);
    };
    const double loaded = cpuSecondsAfterAWait();
    const double spent = cpuSecondsAfterAWait() - loaded;
    if (!game->running())
        throw std::runtime_error(game->err());
    verdict.check("an untouched table, 10000 pieces", 100 * spent / seconds, 3, "% CPU");
}

/// By the wall clock, since the disk is what is waited for.
void measureSaving(const TempFolder& folder, Verdict& verdict) {
    const Shelf shelf(folder / "10000");
    const SavedJigsaw saved = JigsawFile(shelf.list().entries.at(0).file).read();
    Autosave autosave(shelf, saved);
    for (const int moved : {1, 10'000}) {
        std::vector<PieceChange> changes(moved);
        for (PieceId piece = 0; piece < moved; ++piece)
            changes[piece] = {piece, {.group = piece}};
        autosave.flush();
        const auto start = std::chrono::steady_clock::now();
        autosave.record(changes, {});
        autosave.flush();
        const std::chrono::duration<double> took = std::chrono::steady_clock::now() - start;
        verdict.check("storing a move of " + std::to_string(moved) + ", straight after another", took.count(),
                      0.5, "s");
    }
}

/// The real table screen in a real window, with its events made up.
class Player {
public:
    Player(desktop::Window& window, Shell& shell, const std::string& photo, int pieces, int joined)
        : m_shell(shell), m_window(window), m_canvas(window) {
        Options options;
        options.argument = photo;
        options.set(&JigsawOptions::pieces, pieces);
        options.set(&RunOptions::seed, 1);
        auto session =
            openJigsaw({options}, Shelf(shell.folders().data), [](double) { return true; }).session;
        m_table = &session->table();
        join(joined);
        m_screen = openTable(shell, std::move(session), {});
        frame();
    }

    /// Milliseconds a frame. Each gesture leaves the table as it found it.
    double dragging() {
        const Vec2 from = grabbedPixel();
        return timed([&](int step) {
            stroke(step, from, ui::MouseButton::Left);
            if (step == 1 && m_table->held().empty())
                throw std::logic_error("nothing was lifted");
        });
    }
    double panning() {
        return timed([&](int step) { stroke(step, middle, ui::MouseButton::Right); });
    }
    double zooming() {
        return timed([&](int step) {
            if (step % 6 == 0)
                m_screen->handle(ui::Wheel{middle, step < framesEachRound / 2 ? 1.0 : -1.0});
        });
    }

    double scrollingTray() {
        return timed([&](int step) {
            if (step % 6 == 0)
                m_screen->handle(ui::Wheel{inTray, step < framesEachRound / 2 ? -1.0 : 1.0});
        });
    }

    /// Opens the first tray, with every piece in it but the one that is dragged.
    void fillTray() {
        m_table->selectWithin(m_table->layout().table());
        m_table->toggleSelected(m_grabbed);
        m_table->sendToTray(1);
        press({.key = "1", .control = true});
    }
    void press(const ui::KeyDown& down) {
        m_screen->handle(down);
        frame();
        settle();
    }

    void zoomIn(double notches) {
        m_screen->handle(ui::Wheel{grabbedPixel(), notches});
        settle();
    }

private:
    static constexpr Vec2 middle{640, 346};
    static constexpr Vec2 inTray{1040, 346};

    Vec2 grabbedPixel() const {
        const nlohmann::json view = nlohmann::json::parse(m_screen->summary())["view"];
        return Vec2{view["origin"][0], view["origin"][1]} + m_table->layout().grip(m_grabbed) * view["scale"];
    }

    /// Joins a block of that many pieces, 40 to a row, and lays it in the middle of the frame.
    void join(int count) {
        const Cut& cut = m_table->cut();
        const int columns = cut.plan().lattice.columns;
        m_grabbed = count > 1 ? count / 80 * columns + 20 : 0;
        const Vec2 shift = cut.frame().centre() - cut.shape(m_grabbed).grip;
        for (int index = 0; index < count; ++index) {
            const PieceId piece = index / 40 * columns + index % 40;
            m_table->lift(piece, {});
            m_table->carry(shift - m_table->layout().state(piece).at.shift);
            m_table->drop(1);
        }
    }

    void stroke(int step, Vec2 from, ui::MouseButton button) {
        const double angle = 4 * quarterTurn * step / (framesEachRound - 1);
        const Vec2 at = from + Vec2{500 * std::sin(angle), 220 * std::sin(2 * angle)};
        if (step == 0)
            m_screen->handle(ui::PointerDown{at, button});
        m_screen->handle(ui::PointerMove{at});
        if (step == framesEachRound - 1)
            m_screen->handle(ui::PointerUp{at, button});
    }

    /// The frames in which the view comes to rest and sharpens add to the time, but not to the count.
    double timed(const std::function<void(int)>& act) {
        const std::clock_t start = std::clock();
        for (int step = 0; step < framesEachRound; ++step) {
            act(step);
            frame();
        }
        settle();
        return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / framesEachRound;
    }

    void settle() {
        while (m_screen->secondsUntilChange() == 0)
            frame();
    }

    void frame() {
        m_screen->update(1.0 / 60);
        m_canvas.begin(m_shell.theme());
        Ui ui{m_canvas, m_shell.theme(), m_screen->controls(), m_shell};
        ui.controls.clear();
        m_screen->layOut(m_canvas);
        m_screen->draw(ui);
        m_canvas.end();
        m_window.display();
    }

    Shell& m_shell;
    desktop::Window& m_window;
    Canvas m_canvas;
    std::unique_ptr<Screen> m_screen;
    Table* m_table = nullptr;
    PieceId m_grabbed = 0;
};

void measureFrames(const std::string& photo, const TempFolder& folder, Verdict& verdict) {
    Options options;
    options.set(&RunOptions::dataDir, (folder / "frames").string());
    Audio audio;
    ScreenStack shell({{}, {}, {folder / "settings.ini", optionsOf({}), options}}, audio,
                      [](const std::string&, bool) {});
    desktop::Window window({.size = {1280, 720}});
    Player few(window, shell, photo, 100, 1);
    Player many(window, shell, photo, 10'000, 1);
    Player group(window, shell, photo, 10'000, 1000);
    // The two take turns, so that a change in the machine's load falls on both alike.
    const auto compare = [&](const std::string& what, Player& large, double (Player::*gesture)()) {
        double base = 0;
        double cost = 0;
        for (int round = 0; round < rounds; ++round) {
            base += (few.*gesture)() / rounds;
            cost += (large.*gesture)() / rounds;
        }
        std::printf("%s: %.1f ms at 100 pieces, %.1f ms at 10000\n", what.c_str(), base, cost);
        verdict.check(what, cost / base, 2, "times");
    };
    compare("zooming", many, &Player::zooming);
    for (const auto& [pieces, player] : {std::pair<std::string, Player*>("100", &few), {"10000", &many}}) {
        double dragging = 0;
        double zooming = 0;
        constexpr int turns = 4 * rounds; // The limit is close, and one turn varies by a tenth.
        for (int turn = 0; turn < turns; ++turn) {
            dragging += player->dragging() / turns;
            zooming += player->zooming() / turns;
        }
        std::printf("%s pieces: %.1f ms dragging, %.1f ms zooming\n", pieces.c_str(), dragging, zooming);
        verdict.check("zooming over dragging, " + pieces + " pieces", zooming / dragging, 1.3, "times");
    }
    for (const std::string view : {"whole table", "zoomed in 9 times"}) {
        compare("dragging a piece, " + view, many, &Player::dragging);
        compare("dragging 1000 joined, " + view, group, &Player::dragging);
        compare("panning, " + view, many, &Player::panning);
        for (Player* player : {&few, &many, &group})
            player->zoomIn(10);
    }
    for (Player* player : {&few, &many}) {
        player->zoomIn(-10);
        player->fillTray();
    }
    compare("dragging a piece, beside a full tray", many, &Player::dragging);
    compare("scrolling a full tray", many, &Player::scrollingTray);
    for (Player* player : {&few, &many})
        player->press({.key = "z"});
    compare("scrolling a full tray, spread", many, &Player::scrollingTray);
}

bool measureAll(const std::string& source) {
    const Desktop desktop;
    setenv("DISPLAY", desktop.environment().at("DISPLAY").c_str(), 1);
    const std::string photo = desktop.home() / "photo.jpg";
    desktop.tool(
        {"vips", "thumbnail", source, photo + "[Q=92]", "6000", "--height", "4000", "--crop", "centre"});
    Verdict verdict;
    // Launches come first: a child's peak memory starts from its parent's.
    measureLaunches(photo, desktop.home(), verdict);
    measureIdling(desktop, verdict);
    measureSaving(desktop.home(), verdict);
    measureFrames(photo, desktop.home(), verdict);
    return verdict.met();
}

} // namespace
} // namespace tumblegrid::jigsaw

int main(int argc, char** argv) {
    int status = 2;
    tumblegrid::setUpEnvironment();
    try {
        const char* wallpaper = "/usr/share/backgrounds/picosdeeuropa_by_Aitzol_Berasategi.jpg";
        status = tumblegrid::jigsaw::measureAll(argc > 1 ? argv[1] : wallpaper) ? 0 : 1;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
    }
    // SFML's exit handlers would talk to the X server, which has gone by now.
    std::fflush(stdout);
    std::_Exit(status);
}
