#pragma once

namespace schedlab {

class ConfigSession;
class ProfilesTab;
class Shell;

/// The page of the Profiles tab that edits the Scenario's CEL plugins, and the banner that offers to declare
/// stand-ins.
void installDeclaredPlugins(Shell& shell, ProfilesTab& tab);
/// Part of the above.
void installStandInBanner(Shell& shell, ConfigSession& session);

} // namespace schedlab
