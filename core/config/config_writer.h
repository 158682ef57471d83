#pragma once

#include "core/config/configuration.h"

namespace schedlab::config {

/// A v1 config that leaves out what is default. It takes the processSettings from `written`.
Value minimalConfig(const Configuration& configuration, const Value& written = {});

/// The args of one of pluginsWithArgs, without a header. Unless `withDefaults`, those at their default are left out.
Value argsValue(const PluginArgs& args, std::string_view plugin, bool withDefaults);

/// All the args that the plugin has on that release. Null if it reads none there.
Value argsInForce(const PluginArgs& args, std::string_view plugin, const Release& release);

Value extenderValue(const Extender& extender);

} // namespace schedlab::config
