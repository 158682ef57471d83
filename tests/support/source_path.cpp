#include "tests/support/source_path.h"

namespace schedlab::testing {

std::string sourcePath(const std::string& relative) {
    return SCHEDLAB_SOURCE_DIR "/" + relative;
}

} // namespace schedlab::testing
