#include "libphysics/backends/bullet/planar_collision.hpp"

#include "libphysics/backends/bullet/manifold.hpp"

#include <BulletCollision/CollisionDispatch/btCollisionObjectWrapper.h>

namespace tumblegrid::physics::bullet {
namespace {

/// Contact points are made at this distance, before the parts touch, so that a rocking body does not lose a
/// point and its impulse.
constexpr double reach = 4 * skin;

/// Any gap of one to two skins counts as just touching. With a single resting gap instead, the two ends of
/// a side take turns to close on it, and a tall stack sways for ever.
double beyondDeadZone(double gap) {
    return gap - std::clamp(gap, skin, 2 * skin);
}

/// Warm starting: passes the impulse of each of the last step's points to the new point that replaces it.
void inheritImpulses(std::span<btManifoldPoint> points, const btPersistentManifold& before) {
    for (int i = 0; i < before.getNumContacts(); ++i) {
        const btManifoldPoint& old = before.getContactPoint(i);
        const auto away = [&](const btManifoldPoint& point) {
            return point.m_positionWorldOnA.distance2(old.m_positionWorldOnA);
        };
        btManifoldPoint& heir = std::ssize(points) == before.getNumContacts()
                                    ? points[i]
                                    : *std::ranges::min_element(points, {}, away);
        // The impulse of a bounce is not carried over.
        if (heir.m_normalWorldOnB.dot(old.m_normalWorldOnB) > 0.9F && old.m_combinedRestitution == 0) {
            heir.m_appliedImpulse += old.m_appliedImpulse;
            heir.m_appliedImpulseLateral1 += old.m_appliedImpulseLateral1;
        }
    }
}

/// Keeps one of Bullet's manifolds for each pair of parts that touch.
class PlanarAlgorithm final : public btCollisionAlgorithm {
public:
    PlanarAlgorithm(const btCollisionAlgorithmConstructionInfo& info, const WorldSettings& settings)
        : btCollisionAlgorithm(info), m_settings(settings) {}
    PlanarAlgorithm(const PlanarAlgorithm&) = delete;
    PlanarAlgorithm& operator=(const PlanarAlgorithm&) = delete;

    ~PlanarAlgorithm() override {
        for (const PartPair& pair : m_pairs)
            m_dispatcher->releaseManifold(pair.manifold);
    }

    void processCollision(const btCollisionObjectWrapper* first, const btCollisionObjectWrapper* second,
                          const btDispatcherInfo& /*info*/, btManifoldResult* /*result*/) override {
        collide(*first->getCollisionObject(), *second->getCollisionObject());
        std::erase_if(m_pairs, [&](const PartPair& pair) {
            if (!pair.touching)
                m_dispatcher->releaseManifold(pair.manifold);
            return !pair.touching;
        });
    }

    btScalar calculateTimeOfImpact(btCollisionObject* /*first*/, btCollisionObject* /*second*/,
                                   const btDispatcherInfo& /*info*/, btManifoldResult* /*result*/) override {
        return 1;
    }

    void getAllContactManifolds(btManifoldArray& manifolds) override {
        for (const PartPair& pair : m_pairs)
            manifolds.push_back(pair.manifold);
    }

private:
    struct PartPair {
        std::pair<const Part*, const Part*> parts;
        btPersistentManifold* manifold = nullptr;
        bool touching = false;
    };

    void collide(const btCollisionObject& firstObject, const btCollisionObject& secondObject) {
        for (PartPair& pair : m_pairs)
            pair.touching = false;
        const BodyRecord& second = recordOf(secondObject);
        for (const Part& a : recordOf(firstObject).worldParts) {
            const Rect near = a.bounds.grown(reach);
            if (!near.overlaps(second.bounds))
                continue;
            for (const Part& b : second.worldParts) {
                if (!near.overlaps(b.bounds))
                    continue;
                const Manifold found = manifoldOf(a, b, reach);
                if (found.count == 0)
                    continue;
                auto pair = std::ranges::find(m_pairs, std::pair(&a, &b), &PartPair::parts);
                if (pair == m_pairs.end())
                    pair = m_pairs.insert(
                        pair, {{&a, &b}, m_dispatcher->getNewManifold(&firstObject, &secondObject)});
                refresh(*pair, found);
            }
        }
    }

    void refresh(PartPair& pair, const Manifold& found) const {
        btPersistentManifold& manifold = *pair.manifold;
        const BodyRecord& first = recordOf(*manifold.getBody0());
        const BodyRecord& second = recordOf(*manifold.getBody1());
        const Material a = first.materialOf(*pair.parts.first, m_settings);
        const Material b = second.materialOf(*pair.parts.second, m_settings);
        const double restitution = std::max(a.restitution, b.restitution);

        std::array<btManifoldPoint, 2> points;
        for (int i = 0; i < found.count; ++i) {
            const auto [position, gap] = found.points[i];
            btManifoldPoint& point = points[i];
            // Only this constructor gives every field a value.
            point =
                btManifoldPoint({0, 0, 0}, {0, 0, 0}, toBullet(found.normal), toBullet(beyondDeadZone(gap)));
            point.m_positionWorldOnA = point.m_positionWorldOnB = toBullet(position);
            point.m_lateralFrictionDir1 = toBullet(perpendicular(found.normal));
            point.m_contactPointFlags = BT_CONTACT_FLAG_LATERAL_FRICTION_INITIALIZED;
            point.m_combinedFriction = toBullet(std::sqrt(a.friction * b.friction));

            // Bullet subtracts the gap from the bounce, so a point that will land in this step is given no
            // gap.
            const double closing =
                dot(second.velocityAt(position) - first.velocityAt(position), found.normal);
            if (restitution > 0 && closing > bounceThreshold &&
                closing * m_settings.stepSeconds() > point.m_distance1) {
                point.m_combinedRestitution = toBullet(restitution);
                point.m_distance1 = std::min<btScalar>(point.m_distance1, 0);
            }
        }
        inheritImpulses(std::span(points).first(found.count), manifold);
        manifold.setNumContacts(found.count);
        for (int i = 0; i < found.count; ++i)
            manifold.getContactPoint(i) = points[i];
        pair.touching = true;
    }

    const WorldSettings& m_settings;
    std::vector<PartPair> m_pairs;
};

static_assert(sizeof(PlanarAlgorithm) <= PlanarCollision::algorithmBytes);

} // namespace

void PlanarShape::getAabb(const btTransform& transform, btVector3& min, btVector3& max) const {
    const Rotation turn = rotationOf(transform);
    const Vec2 start = turn(m_body.parts.front().corner[0]);
    Rect box{start, start};
    for (const Part& part : m_body.parts)
        for (const Vec2 corner : part.corners())
            box = box.including(Rect{turn(corner), turn(corner)}.grown(part.radius + reach / 2));
    min = transform.getOrigin() + toBullet(box.min) - aboutZ(1);
    max = transform.getOrigin() + toBullet(box.max) + aboutZ(1);
}

btCollisionAlgorithm* PlanarCollision::CreateCollisionAlgorithm(btCollisionAlgorithmConstructionInfo& info,
                                                                const btCollisionObjectWrapper* /*first*/,
                                                                const btCollisionObjectWrapper* /*second*/) {
    return new (info.m_dispatcher1->allocateCollisionAlgorithm(sizeof(PlanarAlgorithm)))
        PlanarAlgorithm(info, m_settings);
}

} // namespace tumblegrid::physics::bullet
