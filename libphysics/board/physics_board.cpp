#include "libphysics/board/physics_board.hpp"

#include "libphysics/board/lattice.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/translate.hpp"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>

namespace tumblegrid::physics {
namespace {

constexpr WorldSettings wellWorld{.material = {.friction = 0.8}};

std::unique_ptr<Style> makeStyle(const PhysicsBoardSettings& settings, Pile& pile) {
    if (settings.stage)
        return makeTowerStyle(settings, pile);
    if (settings.style == PhysicsStyle::Free)
        return makeFreeStyle(settings, pile);
    return makeSnapStyle(settings, pile);
}

} // namespace

PhysicsBoard::PhysicsBoard(PhysicsBoardSettings settings) : m_settings(std::move(settings)) {
    if (m_settings.stage) {
        m_settings.backend.requireDynamics("the tower goal");
        if (!m_settings.stage->tower)
            throw InputError(tr("the tower goal needs a stage: a scene with a \"tower\" section"));
    } else if (m_settings.style == PhysicsStyle::Free) {
        m_settings.backend.requireDynamics("the free style");
    }
    start();
}

PhysicsBoard::~PhysicsBoard() = default;

void PhysicsBoard::start() {
    m_piece.reset();
    m_style.reset();

    m_pile = std::make_unique<Pile>(
        m_settings.backend,
        overridden(m_settings.stage ? m_settings.stage->settings : wellWorld, m_settings.overrides),
        m_pile ? m_pile->lastId() : 0);
    m_style = makeStyle(m_settings, *m_pile);
}

BoardTraits PhysicsBoard::traits() const {
    const bool staged = m_settings.stage.has_value();
    const bool free = m_settings.style == PhysicsStyle::Free;
    return {.steering = m_settings.scheme(),
            .rigidBodies = true,
            .pileLives = staged || free,
            .slices = free && !staged,
            .staged = staged};
}

Phase PhysicsBoard::phase() const {
    if (!m_piece)
        return m_style->phase();
    return m_piece->steerable() ? Phase::Falling : Phase::Settling;
}

bool PhysicsBoard::atRest() const {
    return phase() == Phase::ToppedOut || (phase() == Phase::Ready && m_style->pileRests());
}

void PhysicsBoard::spawn(const Shape& dealt, int turns, Events& events) {
    if (phase() != Phase::Ready)
        throw std::logic_error("a piece can only spawn on a board that is ready");
    m_style->beginPiece();
    const Shape shape = m_style->shapeOf(dealt);
    const Clearance clearance(m_pile->world(), formOf(shape));
    std::optional<Pose> entry = m_style->entry(shape, turns & 3, clearance);
    if (!entry)
        entry = m_style->entry(shape, 0, clearance);
    if (!entry) {
        m_style->topOut(events);
        return;
    }
    m_piece = std::make_unique<PieceInPlay>(m_settings, m_style->carryRules(), shape, *entry, *m_pile);
}

void PhysicsBoard::withdraw() {
    if (phase() != Phase::Falling)
        throw std::logic_error("there is no piece to withdraw");
    m_piece.reset();
    m_style->makeReady();
}

void PhysicsBoard::steer(const Intent& intent, Events& events) {
    if (phase() == Phase::Falling && (traits().pileLives || !std::holds_alternative<Nudge>(intent)))
        m_piece->steer(intent, events);
}

bool PhysicsBoard::cast(Power power, Events& events) {
    return takesPowers() && phase() != Phase::ToppedOut && m_style->cast(power, m_piece.get(), events);
}

void PhysicsBoard::step(const Controls& controls, Events& events) {
    if (phase() == Phase::ToppedOut)
        return;
    if (m_piece)
        m_piece->drive(controls, events);
    m_style->simulate(events);
    if (m_piece) {
        m_piece->observe(events);
        if (m_style->receive(*m_piece, events))
            m_piece.reset();
    }
    m_style->judge(events);
    if (m_style->phase() == Phase::ToppedOut)
        m_piece.reset();
}

void PhysicsBoard::raise(std::span<const int> holes, Events& events) {
    if (phase() != Phase::Ready || m_settings.stage)
        throw std::logic_error("rows can only rise in a well that is ready");
    const Rules& rules = m_settings.rules;
    const auto freeRows =
        static_cast<int>(rules.height + rules.hiddenRows + Clearance::overlapLimit - m_pile->top());
    const int rows = std::clamp(freeRows, 0, static_cast<int>(holes.size()));
    if (rows > 0)
        m_style->raise(holes.first(rows));
    events.emplace_back(event::Raised{rows});
    if (rows < std::ssize(holes))
        m_style->topOut(events);
}

void PhysicsBoard::setPile(const std::vector<Body>& bodies) {
    start();
    m_style->lay(weldCells(bodies));
}

void PhysicsBoard::restore(const BoardResumeState& saved, const Shape* piece) {
    const BoardView& last = saved.last;
    start();
    m_style->restore(saved);
    if (piece == nullptr)
        return;
    // The ghost lies under the place that the piece was steered to, which it may not have reached yet.
    const Pose& ghost = last.piece->ghost;
    const Pose aim{{ghost.position.x, last.piece->body.pose.position.y}, ghost.angle};
    if (!isSound({.pose = aim, .form = formOf(*piece)}))
        return;
    const Shape shape = m_style->shapeOf(*piece);
    m_piece = std::make_unique<PieceInPlay>(m_settings, m_style->carryRules(), shape, aim, *m_pile);
    if (last.phase != Phase::Falling)
        m_piece->takeFromPlayer();
}

void PhysicsBoard::describe(BoardView& view) const {
    const Rules& rules = m_settings.rules;
    view.width = rules.width;
    view.height = rules.height;
    view.phase = phase();
    view.traits = traits();
    view.piece = piece();
    view.clearAt = 1;
    view.clearingRows.clear();
    view.clearing = 0;
    view.tower.reset();
    view.danger = 0;
    m_pile->describe(view);
    m_style->describe(view);
}

std::optional<Piece> PhysicsBoard::piece() const {
    if (!m_piece)
        return std::nullopt;
    Piece shown = m_piece->describe();
    shown.locking = std::min(1.0, m_style->locking(*m_piece));
    return shown;
}

Diagnostics PhysicsBoard::diagnose() const {
    return m_pile->diagnose();
}

std::uint64_t PhysicsBoard::checksum() const {
    Checksum sum;
    sum.add(static_cast<int>(phase()));
    m_pile->addTo(sum);
    m_style->addTo(sum);
    if (m_piece)
        m_piece->addTo(sum);
    return sum.value();
}

/// The maths library is identified by a checksum of its results, since it picks its code by the processor.
std::string PhysicsBoard::fingerprint() const {
    Checksum sum;
    for (const char letter : __VERSION__ + m_settings.backend.name + m_settings.backend.version)
        sum.add(letter);
    for (int step = -500; step < 500; ++step) {
        const double angle = step * 0.0137;
        const auto single = static_cast<float>(angle);
        for (const double answer :
             std::initializer_list<double>{std::sin(angle), std::cos(angle), std::atan2(angle, 0.7),
                                           std::sin(single), std::cos(single), std::atan2(single, 0.7F)})
            sum.add(answer);
    }
    return fmt::format("{:016x}", sum.value());
}

const World& PhysicsBoard::world() const {
    return m_pile->world();
}

} // namespace tumblegrid::physics
