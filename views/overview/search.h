#pragma once

namespace schedlab {

class Shell;
class Survey;

/// Adds the toolbar's search for any workload, pod, pool or node.
void installSearch(Shell& shell, Survey& survey);

} // namespace schedlab
