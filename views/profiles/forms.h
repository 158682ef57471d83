// What each ConfigForm holds.
#pragma once

#include "views/profiles/config_form.h"

namespace schedlab {

/// `plugin` is one of config::pluginsWithArgs.
void fillArgsForm(ConfigForm& form, std::string_view plugin);
void fillAddedAffinityForm(ConfigForm& form);
void fillSettingsForm(ConfigForm& form);
/// `current` says which extender the form is on; the form is hidden while there is none.
void fillExtenderForm(ConfigForm& form, const std::function<std::size_t()>& current);

} // namespace schedlab
