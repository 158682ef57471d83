#include "core/api/object.h"

#include "core/base/short_text.h"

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
    if (ns.empty())
        return name.str();
    std::string text(ns.str().size() + 1 + name.str().size(), '/');
    copyText(name.str(), copyText(ns.str(), text.data()) + 1);
    return text;
}

} // namespace schedlab
