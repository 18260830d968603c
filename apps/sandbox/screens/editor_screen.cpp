#include "apps/sandbox/screens/editor_screen.hpp"

#include "apps/sandbox/screens/measure_screen.hpp"
#include "apps/sandbox/screens/panel_controls.hpp"
#include "apps/sandbox/screens/sandbox_camera.hpp"
#include "apps/sandbox/screens/scene_painter.hpp"
#include "apps/ui/widgets/commands.hpp"
#include "apps/ui/widgets/dialogs.hpp"
#include "apps/ui/widgets/formatting.hpp"
#include "libphysics/editor/properties.hpp"
#include "libphysics/scene/file/scene_file.hpp"
#include "libpuzzle/base/lines.hpp"
#include "libpuzzle/base/text_file.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <optional>
#include <utility>

namespace tumblegrid::sandbox {
namespace {

using physics::Scene;
using physics::Selection;
using physics::Tool;

class EditorScreen final : public Screen {
public:
    EditorScreen(Shell& shell, OwnScene& own, physics::Backend backend, const Rect& region)
        : Screen(shell), m_own(own), m_backend(std::move(backend)), m_camera(region) {
        showScene();
    }

    void handle(const ui::Event& event) override {
        if (const KeyAction* action = actionFor(m_commands, event))
            (*action)(std::get<ui::KeyDown>(event));
        else
            std::visit([this](const auto& each) { this->on(each); }, event);
    }
    void covered() override { on(ui::FocusLost{}); }

    void draw(Ui& ui) override {
        m_pixelsPerUnit = ui.canvas.scale();
        const Widget picture =
            painted([this](Ui& frame, const Rect& rect) { drawPicture(frame.canvas, rect); });
        const Widget body =
            row({column({heading(), picture.grow()}, 12).grow(), sidebar().width(panelWidth)}, 12);
        ui.show(
            column({body.padded({12, 12}, {12, 0}).grow(), keyHints(hintsOf(m_commands)).minHeight(48)}, 0));
    }

    std::string summary() const override {
        const CellView view = m_camera.view(0);
        const Vec2 origin = view.origin * m_pixelsPerUnit;
        return nlohmann::ordered_json{
            {"mode", "editor"},
            {"scene", scene().title},
            {"file", m_own.isKept() ? nlohmann::ordered_json(printable(m_own.source())) : nullptr},
            {"tool", physics::toolNames.of(m_tool)},
            {"bodies", scene().bodies.size()},
            {"joints", scene().joints.size()},
            {"stage", scene().tower.has_value()},
            {"view", {{"scale", view.cell * m_pixelsPerUnit}, {"origin", {origin.x, origin.y}}}}}
            .dump();
    }

private:
    using KeyAction = std::function<void(const ui::KeyDown&)>;
    static constexpr std::array<Key, 11> toolKeys{"s", "1", "2", "3", "4", "5", "6", "7", "8", "9", "0"};

    const Scene& scene() const { return m_own.scene(); }
    bool holdsBody() const { return m_selected && m_selected->kind == Selection::Kind::Body; }

    // Changes. Each is saved at once.

    void showScene() { m_shown.emplace(scene(), m_backend, scene().settings, 0); }

    void save() {
        showScene();
        const bool first = !m_own.isKept();
        if (shell().attemptSave(tr("The scene could not be saved"),
                                [&] { shell().await([&] { m_own.save(); }); }) &&
            first)
            shell().toast(tr("Kept as “{}”. Click its name to change that", scene().title));
    }

    bool edit(const std::function<void(Scene&)>& change) {
        bool changed = false;
        shell().attempt([&] { changed = shell().await([&] { return m_own.editor().edit(change); }); });
        if (changed)
            save();
        return changed;
    }

    void undoOrRedo(bool undo) {
        physics::SceneEditor& editor = m_own.editor();
        if (!(undo ? editor.canUndo() : editor.canRedo()))
            return;
        shell().await([&] { undo ? editor.undo() : editor.redo(); });
        deselect();
        save();
    }

    void deselect() {
        m_selected.reset();
        m_stroke.clear();
        controls().awaitLayout(); // The steppers on screen still refer to the old selection.
    }

    void removeSelected() {
        if (m_selected && edit([&](Scene& edited) { removePart(edited, *m_selected); }))
            deselect();
    }

    void moveSelected(Vec2 by, double angle = 0) {
        if (holdsBody())
            edit([&](Scene& edited) {
                const Pose pose = edited.bodies[m_selected->index].def.pose;
                placeBody(edited, m_selected->index, {pose.position + by, pose.angle + angle});
            });
    }

    void askName() {
        prompt(shell(),
               {.question = tr("The scene's name"),
                .text = scene().title,
                .maxLetters = OwnScene::maxNameLetters},
               [this](const std::string& name) { shell().attempt([&] { m_own.rename(name); }); });
    }

    void startAfresh() {
        m_own = {shell().folders(), "empty", physics::loadScene("empty", "scenes")};
        deselect();
        showScene();
        m_camera.show(scene().view);
    }

    void askToRemove() {
        confirm(shell(), {.title = tr("Remove “{}” for good?", scene().title), .yes = tr("Remove")}, [this] {
            if (shell().attempt([&] { m_own.removeFile(); }))
                startAfresh();
        });
    }

    /// The tower belongs to another family of modes, so it is started as the command line would start it.
    void playStage() {
        shell().attempt([&] {
            const Mode& tower = shell().mode("tower");
            Options given;
            given.type(*optionsOf({&tower, 1}).find("stage"), m_own.source());
            shell().push(
                tower.prepare(tower.resolve(given, shell().settings().current()).options())(shell()));
        });
    }

    // The pointer. Points snap to half cells, unless Shift was down when the stroke began.

    Vec2 pointer() const {
        const Vec2 point = m_camera.pointer();
        return m_snaps && m_tool != Tool::Freehand
                   ? Vec2{std::round(2 * point.x), std::round(2 * point.y)} / 2
                   : point;
    }

    void on(const ui::PointerDown& down) {
        m_camera.pointAt(down.at, false);
        if (!m_camera.pointsInside())
            return;
        if (down.button != ui::MouseButton::Left)
            return m_camera.setPanning(true);
        m_snaps = !down.shift;
        m_pressedAt = down.at;
        m_stroke = {pointer()};
        if (m_tool == Tool::Select)
            m_selected = partAt(scene(), m_camera.pointer(), 7 / m_camera.view(0).cell);
    }

    void on(const ui::PointerMove& move) {
        constexpr double tremble = 4;
        m_camera.pointAt(move.at, false);
        if (!m_stroke.empty() && pointer() != m_stroke.back() &&
            (m_stroke.size() > 1 || distance(move.at, m_pressedAt) > tremble))
            m_stroke.push_back(pointer());
    }

    void on(const ui::PointerUp& up) {
        on(ui::PointerMove{up.at});
        if (up.button != ui::MouseButton::Left)
            return m_camera.setPanning(false);
        const Polygon stroke = std::exchange(m_stroke, {});
        Selection made;
        m_snaps = true;
        if (stroke.empty())
            return;
        if (m_tool == Tool::Select) {
            moveSelected(stroke.back() - stroke.front());
        } else if (edit([&](Scene& edited) { made = applyTool(edited, m_tool, stroke, m_fixed); })) {
            m_selected = made;
            shell().audio().play(drawsBody(m_tool) ? Sound::Drop : Sound::Snap);
        }
    }

    void on(const ui::Wheel& wheel) {
        m_camera.pointAt(wheel.at, false);
        m_camera.zoom(m_camera.pointer(), wheel.notches);
    }

    void on(const ui::FocusLost& /*lost*/) {
        m_stroke.clear();
        m_camera.setPanning(false);
    }

    void on(const auto& /*other*/) {}

    void choose(Tool tool) {
        m_tool = tool;
        m_stroke.clear();
    }

    Commands<KeyAction> commands() {
        using Down = const ui::KeyDown&;
        const auto shift = [this](Vec2 by) { return [this, by](Down) { moveSelected(by); }; };
        const auto chooseByKey = [this](Down down) {
            choose(static_cast<Tool>(std::ranges::find(toolKeys, down.key) - toolKeys.begin()));
        };
        // clang-format off
        return {
            {[this](Down) { m_stroke.empty() ? shell().pop() : m_stroke.clear(); }, "Run", {"Enter"}, {"enter", "escape", "d", "pad-b"}},
            {.action = [this](Down) { undoOrRedo(true); }, .meaning = "Undo", .shown = {"Ctrl+Z"}, .keys = {"z"}, .control = true, .repeats = true},
            {.action = [this](Down) { undoOrRedo(false); }, .meaning = "Redo", .shown = {"Ctrl+Y"}, .keys = {"y"}, .control = true, .repeats = true},
            {.action = [this](Down) { undoOrRedo(false); }, .keys = {"z"}, .control = true, .shift = true, .repeats = true},
            {{}, "No snapping", {"Shift"}},
            {{}, "Zoom", {"Wheel"}},
            {{}, "Pan", {"Right drag"}},
            {[this](Down) { m_camera.show(scene().extent); }, "Fit", {"Home"}, {"home"}},
            {.action = chooseByKey, .keys = {toolKeys.begin(), toolKeys.end()}},
            {.action = [this](Down) { m_fixed = !m_fixed; }, .keys = {"k"}},
            {.action = [this](Down) { removeSelected(); }, .keys = {"delete", "backspace"}},
            {.action = [this](Down down) { moveSelected({}, (down.shift ? 1 : -1) * quarterTurn / 6); }, .keys = {"t"}, .repeats = true},
            {.action = shift({-0.5, 0}), .keys = {"left"}, .repeats = true},
            {.action = shift({0.5, 0}), .keys = {"right"}, .repeats = true},
            {.action = shift({0, 0.5}), .keys = {"up"}, .repeats = true},
            {.action = shift({0, -0.5}), .keys = {"down"}, .repeats = true},
        };
        // clang-format on
    }

    // Drawing

    Widget heading() {
        const physics::SceneEditor& editor = m_own.editor();
        const auto zoom = [this](int notches) {
            return [this, notches] { m_camera.zoom(m_camera.region().centre(), notches); };
        };
        return row({button(tr("Run"), [this] { shell().pop(); },
                           {.primary = true, .focusable = false, .size = ButtonSize::Small})
                        .minWidth(84),
                    text(tr(physics::toolNames.choices[static_cast<std::size_t>(m_tool)].meaning),
                         style::detail.wrapped(2))
                        .padded(10, 0)
                        .grow(),
                    headingButton(
                        tr("Undo"), [this] { undoOrRedo(true); }, editor.canUndo()),
                    headingButton(
                        tr("Redo"), [this] { undoOrRedo(false); }, editor.canRedo()),
                    headingButton("−", zoom(-2)), headingButton("+", zoom(2))},
                   6)
            .minHeight(40);
    }

    Widget toolRow(std::initializer_list<Tool> tools) {
        Widgets buttons;
        for (const Tool tool : tools)
            buttons.push_back(keyButton(tr(physics::toolNames.labelOf(tool)),
                                        upperCase(toolKeys[static_cast<std::size_t>(tool)].name()),
                                        tool == m_tool, [this, tool] { choose(tool); }));
        return evenRow(std::move(buttons), panelGap);
    }

    Widget selectedRows() {
        if (!m_selected)
            return {};
        constexpr std::array titles{"This body", "This joint", "This stage"};
        Widgets rows{sectionHead(tr(titles[static_cast<std::size_t>(m_selected->kind)]), "")};
        for (const physics::Property& property : propertiesOf(scene(), *m_selected)) {
            const auto step = [this, change = property.step](int by) {
                edit([&](Scene& edited) { change(edited, by); });
                controls().awaitLayout();
            };
            rows.push_back(
                row({text(tr(property.label), panelText).width(76),
                     stepper(capitalised(tr(property.value)), "", step, tr(property.label)).grow()},
                    0));
        }
        rows.push_back(evenRow({when(holdsBody(), keyButton(tr("Turn"), "T", false,
                                                            [this] { moveSelected({}, -quarterTurn / 6); })),
                                keyButton(tr("Delete"), "Del", false, [this] { removeSelected(); })},
                               panelGap));
        return column(std::move(rows), 4);
    }

    Widget sidebar() {
        const Widget name = panelCard(
            {.label = tr("Name"), .press = [this] { askName(); }},
            row({text(tr(scene().title), panelText.strong()).grow(), keyNote(tr("Rename"))}).padded(11, 0));
        const Widgets rows{
            name,
            toolRow({Tool::Select, Tool::Finish}),
            toolRow({Tool::Box, Tool::Ball, Tool::Beam}),
            evenRow({toolRow({Tool::Freehand}),
                     keyButton(tr("Draw fixed"), "K", m_fixed, [this] { m_fixed = !m_fixed; })},
                    panelGap),
            toolRow({Tool::Hinge, Tool::Rod, Tool::Rope}),
            toolRow({Tool::Spring, Tool::Weld}),
            selectedRows(),
            filler(),
            evenRow({headingButton(tr("Measure"), [this] { shell().push(openMeasuring(shell(), scene())); }),
                     headingButton(
                         tr("Play as stage"), [this] { playStage(); }, scene().tower.has_value())},
                    panelGap),
            evenRow({headingButton(tr("New scene"), [this] { startAfresh(); }),
                     headingButton(
                         tr("Remove scene"), [this] { askToRemove(); }, m_own.isKept())},
                    panelGap)};
        return panel(column(rows, panelGap).padded(12));
    }

    void drawPicture(Canvas& canvas, const Rect& rect) {
        m_camera.layOut(rect, 1);
        const CellView view = m_camera.view(0);
        canvas.clip(rect);
        ScenePainter painter(canvas, view, rect);
        painter.draw(*m_shown, 1, {});
        painter.drawLabels(scene());
        drawSelection(canvas, painter, view);
        if (m_tool != Tool::Select && (m_camera.pointsInside() || !m_stroke.empty()))
            drawStroke(canvas, painter, view);
        canvas.clip({});
        canvas.outline(rect, theme().line);
    }

    void drawSelection(Canvas& canvas, ScenePainter& painter, const CellView& view) const {
        if (holdsBody()) {
            const physics::SceneBody& body = scene().bodies[m_selected->index];
            Pose pose = body.def.pose;
            if (m_tool == Tool::Select && m_stroke.size() > 1) {
                pose.position += m_stroke.back() - m_stroke.front();
                painter.draw(physics::BodyLook(body), pose, 0.6);
            }
            painter.drawOutline(physics::BodyLook(body), pose, theme().accent, 3);
        } else if (m_selected && m_selected->kind == Selection::Kind::Joint) {
            const physics::SceneJoint& joint = scene().joints[m_selected->index];
            for (const Vec2 anchor : {joint.anchor, joint.secondAnchor.value_or(joint.anchor)})
                canvas.ring(view.toCanvas(anchor), 11, theme().accent, 3);
        } else if (m_selected) {
            painter.drawFinish(*scene().tower, theme().accent);
        }
    }

    void drawStroke(Canvas& canvas, ScenePainter& painter, const CellView& view) const {
        if (m_tool == Tool::Finish) {
            const double y = view.toCanvas(Vec2{0, std::round(pointer().y) - 0.2}).y;
            canvas.line({m_camera.place().min.x, y}, {m_camera.place().max.x, y}, theme().dim, 2);
        } else if (m_stroke.size() > 1 && drawsBody(m_tool)) {
            const physics::SceneBody body = drawnBody(m_tool, m_stroke, m_fixed);
            painter.draw(physics::BodyLook(body), body.def.pose, 0.6);
        } else if (m_stroke.size() > 1) {
            const physics::JointKind kind = jointKindOf(m_tool);
            const Vec2 from = view.toCanvas(m_stroke.front());
            const Vec2 to = view.toCanvas(m_stroke.back());
            if (!spansAGap(kind))
                canvas.line(from, to, theme().dim, 1);
            painter.drawJoint(kind, to, from);
        }
        canvas.ring(view.toCanvas(pointer()), 4, theme().text, 1.5);
    }

    OwnScene& m_own;
    physics::Backend m_backend;
    std::optional<physics::Sandbox> m_shown; ///< The scene at its start, which is what the painter draws.
    SandboxCamera m_camera;
    const Commands<KeyAction> m_commands = commands();
    Tool m_tool = Tool::Box;
    bool m_fixed = false;
    bool m_snaps = true;
    std::optional<Selection> m_selected;
    Polygon m_stroke; ///< The points of the drag so far. Empty while the button is up.
    Vec2 m_pressedAt;
    double m_pixelsPerUnit = 1;
};

} // namespace

std::unique_ptr<Screen> openEditor(Shell& shell, OwnScene& own, const physics::Backend& backend,
                                   const Rect& region) {
    return std::make_unique<EditorScreen>(shell, own, backend, region);
}

} // namespace tumblegrid::sandbox
