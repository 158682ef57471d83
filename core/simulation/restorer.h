#pragma once

#include <functional>
#include <memory>
#include <utility>

namespace schedlab {

/// Puts something back as it was. It may be called any number of times.
using Restorer = std::function<void()>;

/// The object is made again at its own address, so references to it and to its members hold, also those among its
/// members. Pointers into its containers do not.
template <typename T>
Restorer restorerOf(T& object) {
    return [&object, saved = std::make_shared<const T>(object)] {
        T fresh(*saved);
        std::destroy_at(&object);
        std::construct_at(&object, std::move(fresh));
    };
}

} // namespace schedlab
