#include "apps/sandbox/screens/sandbox_panel.hpp"

#include "apps/sandbox/screens/panel_controls.hpp"
#include "apps/sandbox/summary.hpp"
#include "apps/ui/widgets/formatting.hpp"
#include "apps/ui/widgets/page.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

namespace tumblegrid::sandbox {
namespace {

using Dial = SandboxController::Dial;

Widget toggle(const std::string& label, const std::string& key, bool& on) {
    return keyButton(label, key, on, [&on] { on = !on; });
}

Widget engineStepper(SandboxController& controller, int side) {
    return stepper(tr(controller.sandbox(side).world().backend().title), side == 0 ? "B" : "M",
                   [&controller, side](int step) { controller.nextBackend(step, side); });
}

Widget dial(SandboxController& controller, Dial which, const std::string& label, const std::string& key) {
    const auto draw = [=, &controller](Ui& ui, const Rect& rect) {
        const Rect track{{rect.min.x + 82, rect.centre().y - 2.5}, {rect.max.x - 76, rect.centre().y + 2.5}};
        const auto pointAt = [=, &controller](Vec2 at) {
            controller.setFraction(which, (at.x - track.min.x) / track.width());
        };
        const Widget value = text(fmt::format("{:.3g}", controller.valueOf(which)), panelText.strong());
        ui.show(
            panelCard({.label = label, .pointAt = pointAt, .drags = true},
                      row({text(label, panelText).width(68), filler(), value, keyNote(key).minWidth(21)}, 0)
                          .padded({11, 0}, {9, 0})),
            rect);
        const Vec2 knob{track.min.x + track.width() * controller.fractionOf(which), track.centre().y};
        ui.canvas.fill(track, ui.theme.well, 2.5);
        ui.canvas.fill({track.min, {knob.x, track.max.y}}, ui.theme.accent, 2.5);
        ui.canvas.disc(knob, 7, ui.theme.text);
    };
    return painted(draw, {0, panelRow});
}

Widget toyButtons(SandboxController& controller) {
    constexpr int columns = 4;
    Random sameEachFrame(3, Stream::Effects);
    std::array<Widgets, physics::toyCount / columns> rows;
    for (int index = 0; index < physics::toyCount; ++index) {
        const auto toy = static_cast<physics::Toy>(index);
        const auto drawToy = [look = physics::BodyLook(makeToy(toy, sameEachFrame))](Ui& ui,
                                                                                     const Rect& cell) {
            ScenePainter(ui.canvas, {cell.centre() - Vec2{3, 0}, 10}, cell).draw(look, {});
        };
        rows.at(index / columns)
            .push_back(panelCard(
                {.label = tr(physics::toyNames[index]),
                 .press = [&controller, toy] { controller.sandboxes().choose(toy); }},
                layers({painted(drawToy, {0, 44}), keyNote(std::to_string(index + 1)).bottom().padded(5, 4)}),
                controller.sandbox().toy() == toy));
    }
    Widgets lines;
    for (const Widgets& each : rows)
        lines.push_back(evenRow(each, panelGap));
    return column(lines, panelGap);
}

Widget statistic(const std::string& value, const std::string& unit) {
    return column({text(value, style::lead.strong().centred()), text(unit, style::small.centred())}, 2);
}

Widget statistics(const SandboxController& controller) {
    const BodyCounts counts = countBodies(controller.sandbox().world());
    const Widget bodies = statistic(formatCount(counts.dynamic), tr("bodies"));
    if (!controller.sideBySide())
        return evenRow({bodies, statistic(formatCount(counts.awake), tr("awake")),
                        statistic(fmt::format("{:.3f}", controller.stepMilliseconds(0)), tr("ms a step"))},
                       panelGap);
    const physics::Drift drift = controller.sandboxes().drift();
    return evenRow({bodies, statistic(fmt::format("{:.2f}", drift.mean), tr("cells apart")),
                    statistic(fmt::format("{:.2f}", drift.max), tr("at most"))},
                   panelGap);
}

} // namespace

Widget sandboxPanel(SandboxController& controller, SandboxLayers& shown, const PanelActions& actions) {
    const physics::Sandbox& first = controller.sandbox();
    const Widget transport =
        evenRow({keyButton(controller.paused() ? tr("Play") : tr("Pause"), "P", controller.paused(),
                           [&controller] { controller.togglePause(); }),
                 keyButton(tr("Step"), "N", false, [&controller] { controller.stepOnce(); }),
                 keyButton(tr("Reset"), "R", false, actions.reset)},
                panelGap);
    const Widgets rows{
        stepper(tr(first.scene().title), "Tab", actions.nextScene),
        engineStepper(controller, 0),
        keyButton(tr("Two engines side by side"), "V", controller.sideBySide(), actions.toggleSideBySide),
        transport,
        sectionHead(tr("World"), tr("Shift + key lowers")),
        dial(controller, Dial::Gravity, tr("Gravity"), "G"),
        dial(controller, Dial::Friction, tr("Friction"), "F"),
        dial(controller, Dial::Bounce, tr("Bounce"), "E"),
        keyButton(tr("Resting bodies sleep"), "Z", first.world().settings().sleeping,
                  [&controller] { controller.toggleSleeping(); }),
        sectionHead(tr("Drop"), tr(physics::toyNames[static_cast<int>(first.toy())])),
        toyButtons(controller),
        sectionHead(tr("Show"), shown.ray ? tr("← → aim the ray") : ""),
        evenRow({toggle(tr("Contacts"), "C", shown.contacts), toggle(tr("Joints"), "J", shown.joints)},
                panelGap),
        evenRow({toggle(tr("Triggers"), "T", shown.triggers), toggle(tr("Ray"), "L", shown.ray)}, panelGap),
        statistics(controller).bottom().grow()};
    return panel(column(rows, panelGap).padded(12));
}

Widget paneLabel(SandboxController& controller, int side) {
    const physics::World& world = controller.sandbox(side).world();
    const std::string cost = controller.sandbox(side).isStill()
                                 ? tr("At rest")
                                 : tr("{:.3f} ms a step", controller.stepMilliseconds(side));
    // A strained world raises its own step rate, and its steps then cannot be compared with the other side's.
    const std::string load = world.settings().stepRate == physics::strainedStepRate
                                 ? tr("{} steps a second", physics::strainedStepRate)
                                 : tr("{} awake", formatCount(countBodies(world).awake));
    const Widget figures =
        column({text(cost, style::small.right().in(&Theme::text)), text(load, style::small.right())}, 0);
    return row({engineStepper(controller, side).width(260).left().grow(),
                figures.minWidth(128).padded({}, {2, 0})},
               0)
        .top();
}

} // namespace tumblegrid::sandbox
