#pragma once

namespace schedlab {

class Shell;
class Survey;

/// The What If menu: an entry for each question of the registry, and Apply Manifests.
void installWhatIfCommands(Shell& shell, Survey& survey);
/// The bar that says what is being tried, and its commands.
void installWhatIfBar(Shell& shell);

} // namespace schedlab
