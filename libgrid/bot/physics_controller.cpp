#include "libgrid/bot/physics_controller.hpp"

namespace tumblegrid::inline grid {
namespace {

/// How many ticks after a drop is due the bot keeps trying to reach an aim that is blocked.
constexpr int stuckTicks = 30;

std::vector<Pose> posesOnBoard(const BoardView& view) {
    std::vector<Pose> poses;
    std::ranges::transform(view.pile, std::back_inserter(poses), &Body::pose);
    return poses;
}

double baseXOf(const BoardView& view) {
    return view.tower && !view.tower->scenery.empty() ? view.tower->scenery.front().pose.position.x : 0;
}

bool liesAlike(const Pose& a, const Pose& b) {
    constexpr double unnoticed = 0.04;
    return distance(a.position, b.position) + std::abs(a.angle - b.angle) < unnoticed;
}

} // namespace

void PhysicsController::act(const Situation& situation, std::vector<Input>& inputs) {
    const std::optional<Piece> piece =
        situation.board.phase() == Phase::Falling ? situation.board.piece() : std::nullopt;
    if (spendPower(situation, inputs) || !piece)
        return;
    if (situation.spawns != m_spawns)
        beginPiece(situation);
    std::optional<Tempo>& tempo = m_settings.tempo;
    const int tick = m_ticks++;
    if (tick % ticksPerKey == 0)
        look(situation);
    if (const std::optional<std::optional<Aim>> answer = m_task.result(m_settings.clock)) {
        m_aim = *answer;
        m_aimed = true;
    }
    if (piece->balloons > 0 && tick % (2 * ticksPerKey) == 0)
        tap(Action::Clockwise, inputs);
    if (!m_aimed || piece->balloons > 0)
        return;
    if (!m_aim || m_aim->hold) {
        tap(m_aim ? Action::Hold : Action::HardDrop, inputs);
        return;
    }

    const double ticksLeft = tempo ? tempo->ticksLeft(situation.ticks) : 0;
    const bool pressed = pressedForTime(situation, *piece);
    const bool hurry = pressed || (tempo && ticksLeft <= ticksPerKey);
    const bool over = (tick % (tempo ? tempo->ticksPerKey() : ticksPerKey) == 0 || hurry) &&
                      tapTowardsAim(*piece, hurry, inputs);
    // Wait while the base drifts: it will soon line up again with the positions that taps can reach.
    if (m_baseAdrift && piece->body.pose.position.y > piece->ghost.position.y + 1)
        return;
    const bool waitsForPile = m_pileMoves && !pressed && m_ticks <= m_settings.timeout;
    if ((over && !waitsForPile && ticksLeft <= 0) || (ticksLeft < -stuckTicks && !waitsForPile)) {
        tap(Action::HardDrop, inputs);
        if (tempo)
            tempo->dropped(situation.ticks);
    }
}

bool PhysicsController::spendPower(const Situation& situation, std::vector<Input>& inputs) const {
    if (!situation.power || situation.ticks % (2 * ticksPerKey) != 0)
        return false;
    BoardView view;
    situation.board.describe(view);
    const std::optional<Action> action = powerActionFor(m_settings.powers, situation, view);
    if (action)
        tap(*action, inputs);
    return action.has_value();
}

void PhysicsController::beginPiece(const Situation& situation) {
    const bool fromHold = m_aim && m_aim->hold;
    m_spawns = situation.spawns;
    m_ticks = 0;
    m_aim.reset();
    m_aimed = false;
    if (m_settings.tempo && !fromHold)
        m_settings.tempo->beginPiece(situation.ticks);
    m_slip = happens(m_settings.slips, m_settings.random) ? 2 * m_settings.random.below(2) - 1 : 0;
}

void PhysicsController::look(const Situation& situation) {
    const double before = baseXOf(m_view);
    situation.board.describe(m_view);
    const double base = baseXOf(m_view);
    m_baseAdrift = base != before && std::abs(std::remainder(base, TowerView::stride)) > 0.05;
    std::vector<Pose> poses = posesOnBoard(m_view);
    m_pileMoves = !std::ranges::equal(poses, m_aimedAt, liesAlike);
    if (m_ticks > 1 && (m_task.busy() || (m_aim && !m_pileMoves)))
        return;
    m_aimedAt = std::move(poses);
    Position position = positionOf(situation, m_view);
    position.canHold = position.canHold && m_settings.holds;
    m_task.submit([this, position = std::move(position), view = m_view] { return m_aimer(position, view); });
}

/// The ghost lies under the place to which the taps so far are sending the piece, so there is no need to wait
/// for them to finish.
bool PhysicsController::tapTowardsAim(const Piece& piece, bool hurry, std::vector<Input>& inputs) const {
    const long quarters = std::lround(angleBetween(m_aim->pose.angle, piece.ghost.angle) / quarterTurn);
    const long strides =
        std::lround((m_aim->pose.position.x - piece.ghost.position.x) / tapStride(m_view)) + m_slip;
    // Turns come first, and alone, because a kick may move the piece sideways.
    const long taps = quarters != 0 ? std::abs(quarters) : std::abs(strides);
    const Action action = quarters > 0   ? Action::Clockwise
                          : quarters < 0 ? Action::Anticlockwise
                          : strides < 0  ? Action::Left
                                         : Action::Right;
    for (long done = 0; done < (hurry ? taps : std::min(taps, 1L)); ++done)
        tap(action, inputs);
    return taps == 0;
}

} // namespace tumblegrid::inline grid
