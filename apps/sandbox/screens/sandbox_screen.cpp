#include "apps/sandbox/screens/sandbox_mode.hpp"
#include "apps/sandbox/screens/sandbox_panel.hpp"
#include "apps/sandbox/screens/sandbox_panes.hpp"
#include "apps/sandbox/summary.hpp"
#include "apps/ui/widgets/page_parts.hpp"
#include "libpuzzle/base/input_error.hpp"

#include <nlohmann/json.hpp>

namespace tumblegrid::sandbox {
namespace {

constexpr double screenMargin = 12;

class SandboxScreen final : public Screen {
public:
    SandboxScreen(Shell& shell, SandboxPlan plan)
        : Screen(shell), m_controller(std::move(plan)), m_camera(m_controller.sandbox().scene().view) {
        layOutPanes();
    }

    void handle(const ui::Event& event) override {
        if (ui::meansBack(event))
            shell().pop();
        else
            std::visit([this](const auto& each) { this->on(each); }, event);
    }

    void update(double seconds) override {
        constexpr double faintest = 3;
        constexpr double loudest = 35;
        m_panes.update(seconds);

        double hardest = 0;
        for (const SandboxController::Collision& collision : m_controller.advance(seconds))
            if (collision.speed > faintest) {
                hardest = std::max(hardest, collision.speed);
                ripple(collision.side, collision.point, 0.4 + std::min(1.0, collision.speed / loudest));
            }
        for (int side = 0; side < sides().size(); ++side)
            if (std::string fault = sides().fault(side);
                !fault.empty() && !std::exchange(m_faultReported[side], true))
                shell().warn(std::move(fault));
        if (hardest > 0)
            shell().audio().play(event::Impact{.speed = hardest});
    }

    void layOut(const Canvas& canvas) override {
        constexpr double headingHeight = 64;
        constexpr double hintsHeight = 48;
        m_camera.layOut({{screenMargin, headingHeight},
                         canvas.area().max - Vec2{SandboxPanel::width + 2 * screenMargin, hintsHeight}},
                        sides().size());
        m_pixelsPerUnit = canvas.scale();
    }

    void draw(Ui& ui) override {
        Canvas& canvas = ui.canvas;
        const Rect area = canvas.area();
        const Rect place = m_camera.place();
        const Rect panel{{place.max.x + screenMargin, screenMargin},
                         {area.max.x - screenMargin, place.max.y}};

        SandboxPanel sidebar(canvas, theme(), controls(), m_controller);
        for (int side = 0; side < sides().size(); ++side) {
            m_panes.draw(canvas, theme(), side);
            if (m_controller.sideBySide())
                sidebar.drawLabel(m_camera.pane(side).label, side);
        }
        drawHeading(canvas, {{screenMargin, 0}, {place.max.x, place.min.y}});
        sidebar.draw(
            panel, m_panes.layers(),
            {[this](int step) { nextScene(step); }, [this] { reset(); }, [this] { toggleSideBySide(); }});
        drawKeyHints(canvas, theme(), {{0, panel.max.y}, area.max},
                     hintsFor(shell().keyCaps(), {{{"Click"}, "Drop"},
                                                  {{"Drag"}, "Throw"},
                                                  {{"S"}, "Shower", {"pad-a"}},
                                                  {{"X"}, "Blast", {"pad-x"}},
                                                  {{"K"}, "Pin"},
                                                  {{"Del"}, "Remove"},
                                                  {{"Wheel"}, "Zoom"},
                                                  {{"Right drag"}, "Pan"},
                                                  {{"Home"}, "Fit"},
                                                  {{}, "Shape", hint::change.buttons},
                                                  {{}, "Scene", {"pad-lb", "pad-rb"}},
                                                  {{}, "Pause", {"pad-start"}},
                                                  {{}, "Back", {"pad-b"}}}));
    }

    double secondsUntilChange() const override {
        return m_controller.moving() || m_panes.moving() ? 0 : never;
    }

    std::string summary() const override {
        nlohmann::ordered_json json = sandboxJson(m_controller.sandboxes());
        json["seed"] = m_controller.seed();
        json["paused"] = m_controller.paused();
        json["holding"] = m_controller.sandbox().hand().has_value();
        json["view"] = viewJson(0);
        if (m_controller.sideBySide())
            json["beside"]["view"] = viewJson(1);
        return json.dump();
    }

private:
    physics::Sandboxes& sides() { return m_controller.sandboxes(); }

    nlohmann::ordered_json viewJson(int side) const {
        const CellView view = m_camera.view(side);
        const Vec2 origin = view.origin * m_pixelsPerUnit;
        return {{"scale", view.cell * m_pixelsPerUnit}, {"origin", {origin.x, origin.y}}};
    }

    void pointAt(Vec2 at) { m_camera.pointAt(at, m_controller.sandbox(m_camera.side()).hand().has_value()); }

    void on(const ui::KeyDown& down) {
        if (!adjust(down) && !down.repeat && !control(down))
            play(down.key);
    }

    void on(const ui::PointerDown& down) {
        pointAt(down.at);
        if (!m_camera.pointsInside())
            return;
        if (down.button != ui::MouseButton::Left)
            m_camera.setPanning(true);
        else if (sides().grab(m_camera.pointer(), m_camera.side()))
            shell().audio().play(Sound::Lift);
        else
            drop();
    }

    void on(const ui::PointerMove& move) {
        pointAt(move.at);
        sides().moveHand(m_camera.pointer(), m_controller.paused());
    }

    void on(const ui::PointerUp& up) {
        if (up.button == ui::MouseButton::Left)
            sides().letGo();
        else
            m_camera.setPanning(false);
        pointAt(up.at);
    }

    void on(const ui::Wheel& wheel) {
        pointAt(wheel.at);
        m_camera.zoom(m_camera.pointer(), wheel.notches);
    }

    void on(const ui::FocusLost& /*lost*/) {
        sides().letGo();
        m_camera.setPanning(false);
    }

    void on(const auto& /*other*/) {}

    /// Handles the keys that repeat while held. This and control() return whether they handled the key.
    bool adjust(const ui::KeyDown& down) {
        using Dial = SandboxController::Dial;
        const Key key = down.key;
        const auto turn = [&](Dial dial, bool lower) {
            m_controller.setFraction(dial, m_controller.fractionOf(dial) +
                                               (lower ? -1.0 : 1.0) / SandboxController::notches);
        };
        if (key == "g" || key == "pad-up" || key == "pad-down")
            turn(Dial::Gravity, down.shift || key == "pad-down");
        else if (key == "f")
            turn(Dial::Friction, down.shift);
        else if (key == "e")
            turn(Dial::Bounce, down.shift);
        else if (key == "n" || key == "period")
            m_controller.stepOnce();
        else if (key == "left" || key == "right")
            m_panes.turnRay((key == "left" ? 1 : -1) * quarterTurn / 18);
        else if (key == "enter")
            drop();
        else
            return false;
        return true;
    }

    bool control(const ui::KeyDown& down) {
        const Key key = down.key;
        SandboxLayers& layers = m_panes.layers();
        if (key == "p" || key == "space" || key == "pad-start")
            m_controller.togglePause();
        else if (key == "r" || key == "pad-back")
            reset();
        else if (key == "tab" || key == "pad-lb" || key == "pad-rb")
            nextScene(down.shift || key == "pad-lb" ? -1 : 1);
        else if (key == "b" || key == "pad-y")
            m_controller.nextBackend(down.shift ? -1 : 1);
        else if (key == "m" || key == "pad-rt")
            m_controller.nextBackend(down.shift ? -1 : 1, 1);
        else if (key == "v" || key == "pad-lt")
            toggleSideBySide();
        else if (key == "z")
            m_controller.toggleSleeping();
        else if (key == "c" || key == "f3")
            layers.contacts = !layers.contacts;
        else if (key == "j")
            layers.joints = !layers.joints;
        else if (key == "t")
            layers.triggers = !layers.triggers;
        else if (key == "l")
            layers.ray = !layers.ray;
        else if (key == "home")
            m_camera.show(m_controller.sandbox().scene().view);
        else
            return false;
        return true;
    }

    void play(Key key) {
        const Vec2 pointer = m_camera.pointer();
        if (const int digit = key.index() - Key("1").index(); digit >= 0 && digit < physics::toyCount) {
            sides().choose(static_cast<physics::Toy>(digit));
        } else if (key == "pad-left" || key == "pad-right") {
            const int toy = static_cast<int>(m_controller.sandbox().toy());
            sides().choose(static_cast<physics::Toy>((toy + (key == "pad-left" ? physics::toyCount - 1 : 1)) %
                                                     physics::toyCount));
        } else if (key == "s" || key == "pad-a") {
            sides().shower(m_camera.region());
        } else if (key == "x" || key == "pad-x") {
            sides().blast(pointer);
            for (int side = 0; side < sides().size(); ++side)
                ripple(side, pointer, physics::Sandbox::blastRadius);
            shell().audio().play(Sound::HardDrop);
        } else if (key == "k") {
            sides().togglePin(pointer, m_camera.side());
        } else if (key == "delete" || key == "backspace") {
            sides().remove(pointer, m_camera.side());
        }
    }

    void drop() {
        const physics::World& world = m_controller.sandbox().world();
        attempt([&] { world.backend().requireDynamics("dropping things"); });
        if (sides().drop(m_camera.pointer()))
            shell().audio().play(Sound::Drop);
        else if (world.bodies().size() >= physics::Scene::maxBodies)
            shell().toast("The world is full: it holds 5,000 bodies");
    }

    void toggleSideBySide() {
        m_faultReported = {};
        m_controller.toggleSideBySide();
        layOutPanes();
    }

    /// Lays out the panes at once, because more events may come before the next frame is laid out.
    void layOutPanes() { m_camera.layOut(m_camera.place(), sides().size()); }

    void nextScene(int step) {
        m_faultReported = {};
        attempt([&] {
            m_controller.nextScene(step);
            m_camera.show(m_controller.sandbox().scene().view);
        });
    }

    void reset() {
        m_faultReported = {};
        attempt([&] { m_controller.reset(); });
    }

    /// Runs the action, and shows a warning if it throws InputError.
    void attempt(const std::function<void()>& action) {
        try {
            action();
        } catch (const InputError& error) {
            shell().warn(error.what());
        }
    }

    void ripple(int side, Vec2 centre, double radius) {
        if (!shell().reducedMotion())
            m_panes.ripple(side, centre, radius);
    }

    void drawHeading(Canvas& canvas, const Rect& rect) {
        const Rect back = Rect::at({rect.min.x, rect.centre().y - 20}, {84, 40});
        controls().button(canvas, back, "Back", [this] { shell().pop(); },
                          {.focusable = false, .textSize = 16});
        for (const int notches : {-2, 2}) {
            controls().button(canvas,
                              Rect::around({rect.max.x - 43 + 11.5 * notches, rect.centre().y}, {40, 40}),
                              notches < 0 ? "−" : "+",
                              [this, notches] { m_camera.zoom(m_camera.region().centre(), notches); },
                              {.focusable = false});
        }
        const TextStyle style{
            .size = 16, .colour = theme().dim, .width = rect.max.x - back.max.x - 112, .lines = 2};
        const std::string& about = m_controller.sandbox().scene().about;
        const bool wraps = canvas.measure(about, style).y > 1.5 * style.size;
        canvas.text(about, {back.max.x + 16, rect.centre().y - (wraps ? 10 : 0)}, style);
    }

    SandboxController m_controller;
    SandboxCamera m_camera;
    SandboxPanes m_panes{m_controller, m_camera};
    double m_pixelsPerUnit = 1;
    std::array<bool, 2> m_faultReported{}; ///< For each side.
};

} // namespace

std::unique_ptr<Screen> openSandbox(Shell& shell, SandboxPlan plan) {
    return std::make_unique<SandboxScreen>(shell, std::move(plan));
}

} // namespace tumblegrid::sandbox
