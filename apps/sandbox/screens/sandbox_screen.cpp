#include "apps/sandbox/screens/editor_screen.hpp"
#include "apps/sandbox/screens/measure_screen.hpp"
#include "apps/sandbox/screens/panel_controls.hpp"
#include "apps/sandbox/screens/sandbox_mode.hpp"
#include "apps/sandbox/screens/sandbox_panel.hpp"
#include "apps/sandbox/screens/sandbox_panes.hpp"
#include "apps/sandbox/summary.hpp"
#include "apps/ui/settings/setting_widgets.hpp"
#include "apps/ui/widgets/commands.hpp"
#include "apps/ui/widgets/dialogs.hpp"
#include "apps/ui/widgets/page.hpp"
#include "libphysics/scene/file/scene_file.hpp"

#include <nlohmann/json.hpp>

namespace tumblegrid::sandbox {
namespace {

class SandboxScreen final : public Screen {
public:
    SandboxScreen(Shell& shell, SandboxPlan plan)
        : Screen(shell), m_controller(std::move(plan)), m_camera(m_controller.sandbox().scene().view) {
        layOutPanes();
        m_controller.offer(ownScenes(shell.folders()));
    }

    void covered() override { on(ui::FocusLost{}); }

    /// Runs what the editor has made, from its start. If nothing was edited, the scene goes on as it was.
    void uncovered() override {
        if (!std::exchange(m_editing, false) || !shell().await([this] { return editorDiffers(); }))
            return;
        m_faultReported = {};
        shell().await([this] { m_controller.adopt(m_edited->source(), m_edited->scene()); });
        m_controller.offer(ownScenes(shell().folders()));
        if (m_controller.paused())
            m_controller.togglePause();
    }

    void handle(const ui::Event& event) override {
        if (const KeyAction* action = actionFor(m_commands, event))
            (*action)(std::get<ui::KeyDown>(event));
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
        if (const std::optional<Cue> cue = cueFor(event::Impact{.speed = hardest}))
            shell().audio().play({&*cue, 1});
    }

    void draw(Ui& ui) override {
        m_pixelsPerUnit = ui.canvas.scale();
        const Widget panes = painted([this](Ui& frame, const Rect& rect) { drawPanes(frame, rect); });
        const Widget sidebar = sandboxPanel(
            m_controller, m_panes.layers(),
            {[this](int step) { nextScene(step); }, [this] { reset(); }, [this] { toggleSideBySide(); }});
        const Widget body =
            row({column({heading(), panes.grow()}, 12).grow(), sidebar.width(panelWidth)}, 12);
        const Widget hints = keyHints(hintsFor(shell().keyCaps(), hintsOf(m_commands)));
        ui.show(column({body.padded({12, 12}, {12, 0}).grow(), hints.minHeight(48)}, 0));
    }

    double secondsUntilChange() const override {
        return m_controller.moving() || m_panes.moving() ? 0 : never;
    }

    std::optional<Music> music() const override { return Music{"physics"}; }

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
    using KeyAction = std::function<void(const ui::KeyDown&)>;
    using Dial = SandboxController::Dial;

    physics::Sandboxes& sides() { return m_controller.sandboxes(); }

    nlohmann::ordered_json viewJson(int side) const {
        const CellView view = m_camera.view(side);
        const Vec2 origin = view.origin * m_pixelsPerUnit;
        return {{"scale", view.cell * m_pixelsPerUnit}, {"origin", {origin.x, origin.y}}};
    }

    void pointAt(Vec2 at) { m_camera.pointAt(at, m_controller.sandbox(m_camera.side()).hand().has_value()); }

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

    /// Shift, or the first of a pair of keys, steps a list or a dial backwards.
    static int stepOf(const ui::KeyDown& down) {
        const std::array<Key, 3> backwards{"pad-left", "pad-down", "pad-lb"};
        return down.shift || std::ranges::count(backwards, down.key) > 0 ? -1 : 1;
    }

    /// The rows without keys only list what the mouse does. Keys that are not listed show on the panel.
    Commands<KeyAction> commands() {
        using Down = const ui::KeyDown&;
        const auto turn = [this](Dial dial) {
            return [this, dial](Down down) {
                m_controller.setFraction(dial, m_controller.fractionOf(dial) +
                                                   1.0 * stepOf(down) / SandboxController::notches);
            };
        };
        const auto flip = [this](bool SandboxLayers::* layer) {
            return [&on = m_panes.layers().*layer](Down) { on = !on; };
        };
        // clang-format off
        return {
            {{}, "Drop", {"Click"}},
            {{}, "Throw", {"Drag"}},
            {[this](Down) { sides().shower(m_camera.region()); }, "Shower", {"S"}, {"s", "pad-a"}},
            {[this](Down) { blast(); }, "Blast", {"X"}, {"x", "pad-x"}},
            {[this](Down) { sides().togglePin(m_camera.pointer(), m_camera.side()); }, "Pin", {"K"}, {"k"}},
            {[this](Down) { sides().remove(m_camera.pointer(), m_camera.side()); }, "Remove", {"Del"}, {"delete", "backspace"}},
            {[this](Down) { edit(); }, "Edit", {"D"}, {"d"}},
            {{}, "Zoom", {"Wheel"}},
            {{}, "Pan", {"Right drag"}},
            {[this](Down) { m_camera.show(m_controller.sandbox().scene().view); }, "Fit", {"Home"}, {"home"}},
            {[this](Down down) { chooseToy(static_cast<int>(m_controller.sandbox().toy()) + stepOf(down)); }, "Shape", {}, {"pad-left", "pad-right"}},
            {[this](Down down) { nextScene(stepOf(down)); }, "Scene", {}, {"tab", "pad-lb", "pad-rb"}},
            {[this](Down) { m_controller.togglePause(); }, "Pause", {}, {"p", "space", "pad-start"}},
            {[this](Down) { shell().pop(); }, "Back", {}, {"escape", "pad-b"}},
            {.action = [this](Down down) { chooseToy(down.key.index() - Key("1").index()); }, .keys = {"1", "2", "3", "4", "5", "6", "7", "8"}},
            {.action = [this](Down) { openSound(shell()); }, .keys = {"o"}},
            {.action = [this](Down) { reset(); }, .keys = {"r", "pad-back"}},
            {.action = [this](Down down) { m_controller.nextBackend(stepOf(down)); }, .keys = {"b", "pad-y"}},
            {.action = [this](Down down) { m_controller.nextBackend(stepOf(down), 1); }, .keys = {"m", "pad-rt"}},
            {.action = [this](Down) { toggleSideBySide(); }, .keys = {"v", "pad-lt"}},
            {.action = [this](Down) { m_controller.toggleSleeping(); }, .keys = {"z"}},
            {.action = flip(&SandboxLayers::contacts), .keys = {"c", "f3"}},
            {.action = flip(&SandboxLayers::joints), .keys = {"j"}},
            {.action = flip(&SandboxLayers::triggers), .keys = {"t"}},
            {.action = flip(&SandboxLayers::ray), .keys = {"l"}},
            {.action = turn(Dial::Gravity), .keys = {"g", "pad-up", "pad-down"}, .repeats = true},
            {.action = turn(Dial::Friction), .keys = {"f"}, .repeats = true},
            {.action = turn(Dial::Bounce), .keys = {"e"}, .repeats = true},
            {.action = [this](Down) { m_controller.stepOnce(); }, .keys = {"n", "period"}, .repeats = true},
            {.action = [this](Down) { m_panes.turnRay(quarterTurn / 18); }, .keys = {"left"}, .repeats = true},
            {.action = [this](Down) { m_panes.turnRay(-quarterTurn / 18); }, .keys = {"right"}, .repeats = true},
            {.action = [this](Down) { drop(); }, .keys = {"enter"}, .repeats = true},
        };
        // clang-format on
    }

    void chooseToy(int index) {
        sides().choose(static_cast<physics::Toy>((index + physics::toyCount) % physics::toyCount));
    }

    void blast() {
        sides().blast(m_camera.pointer());
        for (int side = 0; side < sides().size(); ++side)
            ripple(side, m_camera.pointer(), physics::Sandbox::blastRadius);
        shell().audio().play(Sound::HardDrop);
    }

    void drop() {
        const physics::World& world = m_controller.sandbox().world();
        shell().attempt([&] { world.backend().requireDynamics("dropping things"); });
        if (sides().drop(m_camera.pointer()))
            shell().audio().play(Sound::Drop);
        else if (world.bodies().size() >= physics::Scene::maxBodies)
            shell().toast(tr("The world is full: it holds 5,000 bodies"));
    }

    bool editorDiffers() {
        return !m_edited || m_edited->source() != m_controller.source() ||
               m_edited->editor().text() != physics::formatScene(m_controller.sandbox().scene());
    }

    void edit() {
        if (!sides().isChanged())
            return openTheEditor();
        confirm(shell(),
                {tr("Edit the scene as it is at its start?"),
                 tr("Once you edit it, what you have dropped, moved or pinned here is gone."), tr("Edit")},
                [this] { openTheEditor(); });
    }

    /// The editor keeps its history for as long as the same scene goes to and fro.
    void openTheEditor() {
        shell().attempt([&] {
            const physics::Backend& backend = m_controller.sandbox().world().backend();
            backend.requireDynamics("the editor");
            shell().await([this] {
                if (editorDiffers())
                    m_edited.emplace(shell().folders(), m_controller.source(),
                                     m_controller.sandbox().scene());
            });
            shell().push(openEditor(shell(), *m_edited, backend, m_camera.region()));
            m_editing = true;
        });
    }

    void toggleSideBySide() {
        m_faultReported = {};
        shell().await([this] { m_controller.toggleSideBySide(); });
        layOutPanes();
    }

    /// Lays out the panes at once, because more events may come before the next frame is laid out.
    void layOutPanes() { m_camera.layOut(m_camera.place(), sides().size()); }

    void nextScene(int step) {
        m_faultReported = {};
        shell().attempt([&] {
            shell().await([&] { m_controller.nextScene(step); });
            m_camera.show(m_controller.sandbox().scene().view);
        });
    }

    void reset() {
        m_faultReported = {};
        shell().attempt([&] { shell().await([&] { m_controller.reset(); }); });
    }

    void ripple(int side, Vec2 centre, double radius) {
        if (!shell().reducedMotion())
            m_panes.ripple(side, centre, radius);
    }

    Widget heading() {
        const auto zoom = [this](int notches) {
            return [this, notches] { m_camera.zoom(m_camera.region().centre(), notches); };
        };
        const auto measure = [this] { shell().push(openMeasuring(shell(), m_controller.sandbox().scene())); };
        const Widget about = text(tr(m_controller.sandbox().scene().about), style::detail.wrapped(3));
        return row({headingButton(tr("Back"), [this] { shell().pop(); }).minWidth(84),
                    about.padded(10, 0).grow(),
                    when(m_controller.paused(), headingButton(tr("Sound"), [this] { openSound(shell()); })),
                    headingButton(tr("Edit"), [this] { edit(); }), headingButton(tr("Measure"), measure),
                    headingButton("−", zoom(-2)), headingButton("+", zoom(2))},
                   6)
            .minHeight(40);
    }

    void drawPanes(Ui& ui, const Rect& rect) {
        m_camera.layOut(rect, sides().size());
        for (int side = 0; side < sides().size(); ++side) {
            m_panes.draw(ui.canvas, side);
            if (m_controller.sideBySide())
                ui.show(paneLabel(m_controller, side), m_camera.pane(side).label);
        }
    }

    SandboxController m_controller;
    SandboxCamera m_camera;
    SandboxPanes m_panes{m_controller, m_camera};
    const Commands<KeyAction> m_commands = commands();
    double m_pixelsPerUnit = 1;
    std::array<bool, 2> m_faultReported{}; ///< For each side.
    std::optional<OwnScene> m_edited;
    bool m_editing = false;
};

} // namespace

std::unique_ptr<Screen> openSandbox(Shell& shell, SandboxPlan plan) {
    return std::make_unique<SandboxScreen>(shell, std::move(plan));
}

} // namespace tumblegrid::sandbox
