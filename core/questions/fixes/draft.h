#pragma once

#include "core/questions/fixes/fixes.h"

#include <functional>
#include <unordered_map>

namespace schedlab {

/// Finds the input's objects by name.
class InputIndex {
public:
    explicit InputIndex(const Inputs& inputs);
    const Inputs& inputs() const { return m_inputs; }
    /// Null for an object that only a controller or an event makes.
    ObjectPtr find(const ObjectRef& object) const;

private:
    const Inputs& m_inputs;
    std::array<std::unordered_map<std::uint64_t, std::size_t>, kindCount> m_positions;
};

/// Changes to the input that are yet to be checked.
class Draft {
public:
    /// `podSource` is where the pod is written: itself, or the workload whose template it is made from.
    Draft(const InputIndex& base, ObjectRef podSource) : m_base(&base), m_podSource(podSource) {}

    /// As changed so far; null when it is not in the input.
    ObjectPtr find(const ObjectRef& object) const;
    const ObjectRef& podSource() const { return m_podSource; }

    /// Each does nothing when the object is not in the input.
    template <typename T, typename Change>
    void change(Symbol ns, Symbol name, const Change& how) {
        if (const auto current = objectCast<T>(find({T::staticKind, ns, name}))) {
            auto changed = std::make_shared<T>(*current);
            how(*changed);
            put(std::move(changed));
        }
    }
    void changePod(const std::function<void(PodSpec&)>& how);
    void remove(const ObjectRef& object) { set(object, nullptr); }
    /// Adds or replaces.
    void put(ObjectPtr object);

    Inputs inputs() const;
    std::vector<ObjectPatch> patches() const;

    std::optional<config::Configuration> config;
    /// A `namespace/pod` and the node that is to win its tie.
    std::optional<std::pair<std::string, std::string>> preference;

private:
    void set(const ObjectRef& ref, ObjectPtr object);

    const InputIndex* m_base;
    ObjectRef m_podSource;
    /// Null for a deleted object.
    std::vector<std::pair<ObjectRef, ObjectPtr>> m_changed;
};

} // namespace schedlab
