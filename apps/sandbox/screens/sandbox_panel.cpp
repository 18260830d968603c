#include "apps/sandbox/screens/sandbox_panel.hpp"

#include "apps/sandbox/summary.hpp"
#include "apps/ui/widgets/page_parts.hpp"

#include <fmt/format.h>

namespace tumblegrid::sandbox {
namespace {

constexpr double panelGap = 6;
constexpr double panelRow = 34;

} // namespace

SandboxPanel::SandboxPanel(Canvas& canvas, const Theme& theme, ControlSet& controls,
                           SandboxController& controller)
    : m_canvas(canvas), m_theme(theme), m_controlSet(controls), m_controller(controller) {}

void SandboxPanel::draw(const Rect& place, SandboxLayers& layers, const Actions& actions) {
    using Dial = SandboxController::Dial;
    SandboxController* const controller = &m_controller;
    const physics::World& world = controller->sandbox().world();
    drawPanel(m_canvas, m_theme, place);
    m_free = place.grown(-12);

    stepper(takeRow(panelRow), controller->sandbox().scene().title, "Tab", actions.nextScene);
    engine(takeRow(panelRow), 0);
    button(takeRow(panelRow), "Two engines side by side", "V", controller->sideBySide(),
           actions.toggleSideBySide);
    const Rect transport = takeRow(panelRow);
    button(columnOf(transport, 0, 3), controller->paused() ? "Play" : "Pause", "P", controller->paused(),
           [controller] { controller->togglePause(); });
    button(columnOf(transport, 1, 3), "Step", "N", false, [controller] { controller->stepOnce(); });
    button(columnOf(transport, 2, 3), "Reset", "R", false, actions.reset);

    caption("World", "Shift + key lowers");
    dial(Dial::Gravity, "Gravity", "G");
    dial(Dial::Friction, "Friction", "F");
    dial(Dial::Bounce, "Bounce", "E");
    button(takeRow(panelRow), "Resting bodies sleep", "Z", world.settings().sleeping,
           [controller] { controller->toggleSleeping(); });

    caption("Drop", physics::toyNames[static_cast<int>(controller->sandbox().toy())]);
    toys();

    caption("Show", layers.ray ? "← → aim the ray" : "");
    const auto toggle = [this](const Rect& rect, std::string_view label, std::string_view key, bool& on) {
        button(rect, label, key, on, [&on] { on = !on; });
    };
    const Rect upper = takeRow(panelRow);
    const Rect lower = takeRow(panelRow);
    toggle(columnOf(upper, 0, 2), "Contacts", "C", layers.contacts);
    toggle(columnOf(upper, 1, 2), "Joints", "J", layers.joints);
    toggle(columnOf(lower, 0, 2), "Triggers", "T", layers.triggers);
    toggle(columnOf(lower, 1, 2), "Ray", "L", layers.ray);
    statistics();
}

void SandboxPanel::drawLabel(const Rect& place, int side) {
    const physics::World& world = m_controller.sandbox(side).world();
    const Rect row = Rect::at(place.min, {std::min(260.0, place.width() - 130), panelRow});
    engine(row, side);
    TextStyle style{.size = 14, .colour = m_theme.dim, .align = Align::Right};
    const Vec2 end{place.max.x - 2, row.centre().y};
    // A strained world raises its own step rate, and its steps then cannot be compared with the other side's.
    m_canvas.text(world.settings().stepRate == physics::strainedStepRate
                      ? fmt::format("{} steps a second", physics::strainedStepRate)
                      : formatCount(countBodies(world).awake) + " awake",
                  end + Vec2{0, 9}, style);
    style.colour = m_theme.text;
    m_canvas.text(m_controller.sandbox(side).isStill()
                      ? "At rest"
                      : fmt::format("{:.3f} ms a step", m_controller.stepMilliseconds(side)),
                  end - Vec2{0, 8}, style);
}

Rect SandboxPanel::takeRow(double height) {
    const Rect row = Rect::at(m_free.min, {m_free.width(), height});
    m_free.min.y += height + panelGap;
    return row;
}

Rect SandboxPanel::columnOf(const Rect& row, int column, int columns) {
    const double pitch = (row.width() + panelGap) / columns;
    return Rect::at(row.min + Vec2{column * pitch, 0}, {pitch - panelGap, row.height()});
}

void SandboxPanel::caption(std::string_view text, std::string_view note) {
    const Rect row = takeRow(22);
    drawCaption(m_canvas, m_theme, text, {row.min.x + 2, row.max.y - 7});
    m_canvas.text(note, row.max - Vec2{2, 7}, {.size = 14, .colour = m_theme.dim, .align = Align::Right});
}

void SandboxPanel::keyNote(const Rect& rect, std::string_view key, bool selected) {
    m_canvas.text(key, {rect.max.x - 9, rect.centre().y},
                  {.size = 14, .colour = selected ? m_theme.accent : m_theme.dim, .align = Align::Right});
}

void SandboxPanel::button(const Rect& rect, std::string_view label, std::string_view key, bool selected,
                          Callback press) {
    m_controlSet.plate(m_canvas, rect,
                       m_controlSet.add({.rect = rect, .press = std::move(press), .focusable = false}), 8);
    if (selected) {
        m_canvas.fill(rect, m_theme.accent.faded(0.16), 8);
        m_canvas.outline(rect, m_theme.accent.faded(0.6), 1, 8);
    }
    m_canvas.text(label, {rect.min.x + 11, rect.centre().y}, {.size = 16, .colour = m_theme.text});
    keyNote(rect, key, selected);
}

void SandboxPanel::engine(const Rect& row, int side) {
    stepper(row, m_controller.sandbox(side).world().backend().title, side == 0 ? "B" : "M",
            [controller = &m_controller, side](int step) { controller->nextBackend(step, side); });
}

void SandboxPanel::stepper(const Rect& row, std::string_view value, std::string_view key,
                           const std::function<void(int)>& step) {
    const Rect inner{row.min + Vec2{14, 0}, row.max - Vec2{48, 0}};
    const auto pointAt = [=](Vec2 at) { step(at.x < inner.min.x + inner.width() / 4 ? -1 : 1); };
    const bool highlighted = m_controlSet.add({.rect = row, .pointAt = pointAt, .focusable = false});
    m_controlSet.plate(m_canvas, row, highlighted, 8);
    m_canvas.text(value, inner.centre(),
                  {.size = 17,
                   .colour = m_theme.text,
                   .bold = true,
                   .align = Align::Centre,
                   .width = inner.width() - 30});
    for (const double side : {-1.0, 1.0}) {
        const Vec2 tip = inner.centre() + Vec2{side * inner.width() / 2, 0};
        m_canvas.path(std::array{tip - Vec2{5 * side, 5}, tip, tip - Vec2{5 * side, -5}},
                      highlighted ? m_theme.accent : m_theme.dim, 2);
    }
    keyNote(row, key);
}

void SandboxPanel::dial(SandboxController::Dial which, std::string_view label, std::string_view key) {
    const Rect row = takeRow(panelRow);
    const Rect track{{row.min.x + 82, row.centre().y - 2.5}, {row.max.x - 76, row.centre().y + 2.5}};
    const auto pointAt = [controller = &m_controller, which, track](Vec2 at) {
        controller->setFraction(which, (at.x - track.min.x) / track.width());
    };
    m_controlSet.plate(m_canvas, row,
                       m_controlSet.add({.rect = row, .pointAt = pointAt, .drags = true, .focusable = false}),
                       8);

    const Vec2 knob{track.min.x + track.width() * m_controller.fractionOf(which), row.centre().y};
    m_canvas.text(label, {row.min.x + 11, knob.y}, {.size = 16, .colour = m_theme.text});
    m_canvas.fill(track, m_theme.well, 2.5);
    m_canvas.fill({track.min, {knob.x, track.max.y}}, m_theme.accent, 2.5);
    m_canvas.disc(knob, 7, m_theme.text);
    m_canvas.text(fmt::format("{:.3g}", m_controller.valueOf(which)), {row.max.x - 30, knob.y},
                  {.size = 16, .colour = m_theme.text, .bold = true, .align = Align::Right});
    keyNote(row, key);
}

void SandboxPanel::toys() {
    constexpr int columns = 4;
    Random sameEachFrame(3, Stream::Effects);
    Rect row;
    for (int i = 0; i < physics::toyCount; ++i) {
        if (i % columns == 0)
            row = takeRow(44);
        const Rect cell = columnOf(row, i % columns, columns);
        const auto toy = static_cast<physics::Toy>(i);
        button(cell, "", "", m_controller.sandbox().toy() == toy,
               [controller = &m_controller, toy] { controller->sandboxes().choose(toy); });
        ScenePainter(m_canvas, m_theme, {cell.centre() - Vec2{3, 0}, 10}, cell)
            .draw(physics::BodyLook(makeToy(toy, sameEachFrame)), {});
        keyNote(cell.moved({4, 10}), std::to_string(i + 1));
    }
}

void SandboxPanel::statistics() {
    const BodyCounts counts = countBodies(m_controller.sandbox().world());
    std::array<std::pair<std::string, std::string_view>, 3> shown{
        {{formatCount(counts.dynamic), "bodies"},
         {formatCount(counts.awake), "awake"},
         {fmt::format("{:.3f}", m_controller.stepMilliseconds(0)), "ms a step"}}};
    if (m_controller.sideBySide()) {
        const physics::Drift drift = m_controller.sandboxes().drift();
        shown[1] = {fmt::format("{:.2f}", drift.mean), "cells apart"};
        shown[2] = {fmt::format("{:.2f}", drift.max), "at most"};
    }
    const Rect row{{m_free.min.x, m_free.max.y - 44}, m_free.max};
    for (int i = 0; i < std::ssize(shown); ++i) {
        const Vec2 centre = columnOf(row, i, 3).centre();
        m_canvas.text(shown[i].first, centre - Vec2{0, 10},
                      {.size = 20, .colour = m_theme.text, .bold = true, .align = Align::Centre});
        m_canvas.text(shown[i].second, centre + Vec2{0, 12},
                      {.size = 14, .colour = m_theme.dim, .align = Align::Centre});
    }
}

} // namespace tumblegrid::sandbox
