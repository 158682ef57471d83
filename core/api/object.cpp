#include "core/api/object.h"

#include <algorithm>

namespace schedlab {

std::string describe(const ObjectRef& object) {
    return fmt::format("{} {}{}{}", toString(object.kind), object.ns, object.ns.empty() ? "" : "/", object.name);
}

const OwnerReference* ObjectMeta::controller() const {
    const auto found = std::ranges::find_if(owners, &OwnerReference::controller);
    return found == owners.end() ? nullptr : &*found;
}

std::string ObjectMeta::key() const {
    return ns.empty() ? name.str() : ns.str() + '/' + name.str();
}

} // namespace schedlab
