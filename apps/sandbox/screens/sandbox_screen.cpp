#include "apps/sandbox/screens/sandbox_mode.hpp"
#include "apps/sandbox/screens/sandbox_panel.hpp"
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
        : Screen(shell), m_controller(std::move(plan)), m_region(m_controller.sandbox().scene().view) {}

    void handle(const ui::Event& event) override {
        if (ui::meansBack(event))
            shell().pop();
        else
            std::visit([this](const auto& each) { this->on(each); }, event);
    }

    void update(double seconds) override {
        constexpr double rippleSeconds = 0.35;
        constexpr double faintest = 3;
        constexpr double loudest = 35;
        for (Ripple& each : m_ripples)
            each.age += seconds / rippleSeconds;
        std::erase_if(m_ripples, [](const Ripple& each) { return each.age >= 1; });

        double hardest = 0;
        for (const physics::Sandbox::Knock& knock : m_controller.advance(seconds))
            if (knock.speed > faintest) {
                hardest = std::max(hardest, knock.speed);
                ripple(knock.point, 0.4 + std::min(1.0, knock.speed / loudest));
            }
        if (!m_toldOfBurst)
            m_toldOfBurst = !attempt([&] { m_controller.sandbox().requireJointsHold(); });
        if (hardest > 0)
            shell().audio().play(event::Impact{.speed = hardest});
    }

    void layOut(const Canvas& canvas) override {
        constexpr double headingHeight = 64;
        constexpr double hintsHeight = 48;
        m_place = {{screenMargin, headingHeight},
                   canvas.area().max - Vec2{SandboxPanel::width + 2 * screenMargin, hintsHeight}};
        m_pixelsPerUnit = canvas.scale();
    }

    void draw(Canvas& canvas) override {
        const Rect area = canvas.area();
        const Rect panel{{m_place.max.x + screenMargin, screenMargin},
                         {area.max.x - screenMargin, m_place.max.y}};

        canvas.clip(m_place);
        ScenePainter painter(canvas, theme(), view(), m_place);
        painter.draw(m_controller.sandbox(), m_controller.share(), m_layers);
        painter.drawLabels(m_controller.sandbox().scene());
        for (const Ripple& each : m_ripples)
            canvas.ring(view().toCanvas(each.centre), each.radius * std::sqrt(each.age) * view().cell + 2,
                        theme().text.faded(0.7 * (1 - each.age)), 2);
        drawPointer(canvas, painter);
        canvas.clip({});
        canvas.outline(m_place, theme().line);

        drawHeading(canvas, {{screenMargin, 0}, {m_place.max.x, m_place.min.y}});
        SandboxPanel(canvas, theme(), widgets(), m_controller)
            .draw(panel, m_layers, {[this](int step) { nextScene(step); }, [this] { reset(); }});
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
        return m_controller.moving() || !m_ripples.empty() ? 0 : never;
    }

    std::string summary() const override {
        nlohmann::ordered_json json = sandboxJson(m_controller.sandbox());
        const Vec2 origin = view().origin * m_pixelsPerUnit;
        json["seed"] = m_controller.seed();
        json["paused"] = m_controller.paused();
        json["holding"] = m_controller.sandbox().hand().has_value();
        json["view"] = {{"scale", view().cell * m_pixelsPerUnit}, {"origin", {origin.x, origin.y}}};
        return json.dump();
    }

private:
    /// A ring that spreads from a knock or a blast.
    struct Ripple {
        Vec2 centre;
        double radius = 0;
        double age = 0; ///< From 0 to 1.
    };

    void on(const ui::KeyDown& down) {
        if (!adjust(down) && !down.repeat && !control(down))
            play(down.key);
    }

    void on(const ui::PointerDown& down) {
        m_pointer = down.at;
        if (!m_place.contains(down.at))
            return;
        if (down.button != ui::MouseButton::Left)
            m_panning = true;
        else if (m_controller.sandbox().grab(pointer()))
            shell().audio().play(Sound::Lift);
        else
            drop();
    }

    void on(const ui::PointerMove& move) {
        if (m_panning)
            m_region = m_region.moved(pointer() - view().toCells(move.at));
        m_pointer = move.at;
        m_controller.sandbox().moveHand(pointer(), m_controller.paused());
    }

    void on(const ui::PointerUp& up) {
        if (up.button == ui::MouseButton::Left)
            m_controller.sandbox().letGo();
        else
            m_panning = false;
    }

    void on(const ui::Wheel& wheel) {
        m_pointer = wheel.at;
        zoom(pointer(), wheel.notches);
    }

    void on(const ui::FocusLost& /*lost*/) {
        m_controller.sandbox().letGo();
        m_panning = false;
    }

    void on(const auto& /*other*/) {}

    /// This and control() give whether the key was one of their own. These keys repeat while held.
    bool adjust(const ui::KeyDown& down) {
        using Dial = SandboxController::Dial;
        const Key key = down.key;
        const auto turn = [&](Dial dial, bool lower) {
            m_controller.setShare(dial, m_controller.shareOf(dial) +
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
            m_rayAngle += (key == "left" ? 1 : -1) * quarterTurn / 18;
        else if (key == "enter")
            drop();
        else
            return false;
        return true;
    }

    bool control(const ui::KeyDown& down) {
        const Key key = down.key;
        if (key == "p" || key == "space" || key == "pad-start")
            m_controller.togglePause();
        else if (key == "r" || key == "pad-back")
            reset();
        else if (key == "tab" || key == "pad-lb" || key == "pad-rb")
            nextScene(down.shift || key == "pad-lb" ? -1 : 1);
        else if (key == "b" || key == "pad-y")
            m_controller.nextBackend(1);
        else if (key == "z")
            m_controller.toggleSleeping();
        else if (key == "c" || key == "f3")
            m_layers.contacts = !m_layers.contacts;
        else if (key == "j")
            m_layers.joints = !m_layers.joints;
        else if (key == "t")
            m_layers.triggers = !m_layers.triggers;
        else if (key == "l")
            m_layers.ray = !m_layers.ray;
        else if (key == "home")
            m_region = m_controller.sandbox().scene().view;
        else
            return false;
        return true;
    }

    void play(Key key) {
        physics::Sandbox& sandbox = m_controller.sandbox();
        if (const int digit = key.index() - Key("1").index(); digit >= 0 && digit < physics::toyCount) {
            sandbox.choose(static_cast<physics::Toy>(digit));
        } else if (key == "pad-left" || key == "pad-right") {
            sandbox.choose(static_cast<physics::Toy>(
                (static_cast<int>(sandbox.toy()) + (key == "pad-left" ? physics::toyCount - 1 : 1)) %
                physics::toyCount));
        } else if (key == "s" || key == "pad-a") {
            sandbox.shower(m_region);
        } else if (key == "x" || key == "pad-x") {
            sandbox.blast(pointer());
            ripple(pointer(), physics::Sandbox::blastRadius);
            shell().audio().play(Sound::HardDrop);
        } else if (key == "k") {
            sandbox.togglePin(pointer());
        } else if (key == "delete" || key == "backspace") {
            sandbox.remove(pointer());
        }
    }

    void zoom(Vec2 fixed, double notches) {
        constexpr double narrowest = 4;
        constexpr double widest = 600;
        const double width = m_region.width();
        const double factor =
            std::clamp(width * std::pow(0.85, notches), std::min(width, narrowest), std::max(width, widest)) /
            width;
        m_region = {lerp(fixed, m_region.min, factor), lerp(fixed, m_region.max, factor)};
    }

    void drop() {
        physics::Sandbox& sandbox = m_controller.sandbox();
        attempt([&] { sandbox.world().backend().requireDynamics("dropping things"); });
        if (sandbox.drop(pointer()))
            shell().audio().play(Sound::Drop);
        else if (sandbox.world().bodies().size() >= physics::Scene::maxBodies)
            shell().toast("The world is full: it holds 5,000 bodies");
    }

    void nextScene(int step) {
        m_toldOfBurst = false;
        attempt([&] {
            m_controller.nextScene(step);
            m_region = m_controller.sandbox().scene().view;
        });
    }

    void reset() {
        m_toldOfBurst = false;
        attempt([&] { m_controller.reset(); });
    }

    /// Tells the player, and gives false, if the action throws InputError.
    bool attempt(const std::function<void()>& action) {
        try {
            action();
            return true;
        } catch (const InputError& error) {
            shell().warn(error.what());
            return false;
        }
    }

    void ripple(Vec2 centre, double radius) {
        constexpr std::size_t mostRipples = 60;
        if (!shell().reducedMotion() && m_ripples.size() < mostRipples)
            m_ripples.push_back({centre, radius});
    }

    CellView view() const { return viewFitting(m_region, m_place); }
    /// In the world's coordinates.
    Vec2 pointer() const { return view().toCells(m_pointer.value_or(m_place.centre())); }

    /// Shows what a click would do.
    void drawPointer(Canvas& canvas, ScenePainter& painter) {
        const physics::Sandbox& sandbox = m_controller.sandbox();
        const auto& hand = sandbox.hand();
        if (!m_pointer || m_panning || (!hand && !m_place.contains(*m_pointer)))
            return;
        if (m_layers.ray)
            painter.drawRay(sandbox.world(), pointer(), Rotation::of(m_rayAngle)({1, 0}));

        if (const physics::BodyId body = hand ? hand->body() : sandbox.bodyAt(pointer())) {
            const Pose pose = sandbox.poseOf(body, m_controller.share());
            painter.drawOutline(sandbox.actor(body).look, pose, theme().text.faded(hand ? 1 : 0.7), 2);
            if (hand) {
                const Vec2 grip = view().toCanvas(pose.toWorld(hand->grip()));
                canvas.line(grip, *m_pointer, theme().text, 2);
                canvas.disc(grip, 4, theme().text);
            }
        } else if (const auto landing = m_layers.ray ? std::nullopt : sandbox.landingOf(pointer())) {
            const physics::BodyLook toy(sandbox.nextToy());
            painter.drawOutline(toy, {*landing}, theme().dim.faded(0.4), 1.2);
            painter.draw(toy, {pointer()}, 0.4);
        }
    }

    void drawHeading(Canvas& canvas, const Rect& rect) {
        const Rect back = Rect::at({rect.min.x, rect.centre().y - 20}, {84, 40});
        widgets().button(canvas, back, "Back", [this] { shell().pop(); },
                         {.focusable = false, .textSize = 16});
        for (const int notches : {-2, 2}) {
            widgets().button(canvas,
                             Rect::around({rect.max.x - 43 + 11.5 * notches, rect.centre().y}, {40, 40}),
                             notches < 0 ? "−" : "+", [this, notches] { zoom(m_region.centre(), notches); },
                             {.focusable = false});
        }
        const TextStyle style{
            .size = 16, .colour = theme().dim, .width = rect.max.x - back.max.x - 112, .lines = 2};
        const std::string& about = m_controller.sandbox().scene().about;
        const bool wraps = canvas.measure(about, style).y > 1.5 * style.size;
        canvas.text(about, {back.max.x + 16, rect.centre().y - (wraps ? 10 : 0)}, style);
    }

    SandboxController m_controller;
    SandboxLayers m_layers;
    Rect m_region;                       ///< What the camera shows.
    Rect m_place{{}, Canvas::leastSize}; ///< Where it shows it.
    double m_pixelsPerUnit = 1;
    std::optional<Vec2> m_pointer; ///< On the canvas.
    bool m_panning = false;
    bool m_toldOfBurst = false;
    double m_rayAngle = -0.6;
    std::vector<Ripple> m_ripples;
};

} // namespace

std::unique_ptr<Screen> openSandbox(Shell& shell, SandboxPlan plan) {
    return std::make_unique<SandboxScreen>(shell, std::move(plan));
}

} // namespace tumblegrid::sandbox
