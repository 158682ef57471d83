#include "core/live/scheduler_config.h"

#include "core/api/names.h"
#include "core/config/config_reader.h"
#include "core/text/json_reader.h"

#include <set>

namespace schedlab::live {
namespace {

/// The argument of `--config`, if the container runs a scheduler. A shell's `-c` line is looked into too.
std::string schedulerConfigPath(TreeNode container) {
    QStringList words;
    for (const char* part : {"command", "args"})
        for (const TreeNode word : container[part])
            words += QString::fromUtf8(word.text()).simplified().split(' ');
    const QString program =
        QString(words.value(0) + ' ' + QString::fromUtf8(container["image"].text())).remove("descheduler");
    if (!program.contains("scheduler") && words.filter("kube-scheduler").isEmpty())
        return {};
    for (qsizetype index = 0; index < words.size(); ++index) {
        if (words[index] == "--config")
            return words.value(index + 1).toStdString();
        if (words[index].startsWith("--config="))
            return words[index].section('=', 1).toStdString();
    }
    return {};
}

/// The volume that holds the file, and the file's path inside it.
std::pair<std::string_view, std::string> volumeHolding(TreeNode container, std::string_view file) {
    TreeNode deepest;
    std::size_t depth = 0;
    for (const TreeNode mount : container["volumeMounts"]) {
        std::string_view at = mount["mountPath"].text();
        at = at.substr(0, at.find_last_not_of('/') + 1);
        if (file.starts_with(at) && (file.size() == at.size() || file[at.size()] == '/') && at.size() >= depth) {
            deepest = mount;
            depth = at.size();
        }
    }
    const std::string inside = fmt::format("{}{}", deepest["subPath"].text(), file.substr(depth));
    return {deepest["name"].text(), inside.substr(inside.starts_with('/') ? 1 : 0)};
}

/// Adds the profiles that are new, and for just those, the scheduler's extenders.
void joinScheduler(std::optional<config::Configuration>& joined, const config::Configuration& other) {
    if (!joined) {
        joined = other;
        joined->profiles.clear();
        joined->extenders.clear();
    }
    std::vector<std::string> added;
    for (config::Profile profile : other.profiles) {
        if (joined->findProfile(profile.schedulerName))
            continue;
        if (!profile.percentageOfNodesToScore && other.percentageOfNodesToScore != joined->percentageOfNodesToScore)
            profile.percentageOfNodesToScore = other.percentageOfNodesToScore;
        added.push_back(profile.schedulerName);
        joined->profiles.push_back(std::move(profile));
    }
    if (!added.empty())
        for (const config::Extender& extender : other.extenders)
            joined->extenders.emplace_back(extender).profiles = added;
}

} // namespace

std::optional<ConfigMount> findConfigMount(TreeNode pod) {
    if (const std::string_view phase = pod["status"]["phase"].text(); phase == "Succeeded" || phase == "Failed")
        return std::nullopt;
    for (const TreeNode container : pod["spec"]["containers"]) {
        if (!container["command"] && !container["args"])
            continue;
        ConfigMount mount{{}, schedulerConfigPath(container), std::string(pod["metadata"]["namespace"].text())};
        if (mount.path.empty())
            continue;
        mount.pod = fmt::format("{}/{}", mount.ns, pod["metadata"]["name"].text());
        const auto [volumeName, inside] = volumeHolding(container, mount.path);
        for (const TreeNode volume : pod["spec"]["volumes"]) {
            if (volume["name"].text() != volumeName)
                continue;
            mount.configMap = volume["configMap"]["name"].text();
            mount.key = inside;
            for (const TreeNode item : volume["configMap"]["items"])
                if (item["path"].text() == inside)
                    mount.key = item["key"].text();
        }
        return mount;
    }
    return std::nullopt;
}

SchedulerConfigSearch::SchedulerConfigSearch(ApiClient& client, std::vector<ConfigMount> mounts, const Release& release)
    : m_client(client), m_release(release) {
    fetch(ApiPath::aksSchedulerConfig(), "the AKS resource", {});
    // Of two profiles with one name the first counts, and that should be the cluster's own.
    std::ranges::stable_partition(mounts, [](const ConfigMount& mount) { return mount.ns == "kube-system"; });
    std::set<std::string> seen;
    for (const ConfigMount& mount : mounts) {
        if (!seen.insert(fmt::format("{}/{}/{}", mount.ns, mount.configMap, mount.path)).second)
            continue;
        if (std::optional<ApiPath> path = ApiPath::configMap(mount.ns, mount.configMap))
            fetch(std::move(*path), fmt::format("ConfigMap {}/{}", mount.ns, mount.configMap), mount.key);
        else
            m_sources.push_back({fmt::format("{} of pod {}", mount.path, mount.pod), {}, "it is in no ConfigMap"});
    }
}

void SchedulerConfigSearch::fetch(ApiPath path, std::string name, std::string key) {
    Request request{std::move(path)};
    request.onDone = [this, index = m_sources.size(), key = std::move(key)](const OrFailure<QByteArray>& result) {
        Source& source = m_sources[index];
        const bool isAks = key.empty();
        if (const auto* failure = std::get_if<Failure>(&result)) {
            // Outside AKS there is no such resource, and a role that does not name it hides even that.
            if (!isAks || (failure->cause != Failure::Cause::NotServed && failure->cause != Failure::Cause::Forbidden))
                source.problem = failure->message;
        } else {
            const std::string body = std::get<QByteArray>(result).toStdString();
            Diagnostics ignored;
            const std::optional<Tree> tree = readJson(body, {}, ignored, ManagedFields::Skip);
            const TreeNode root = tree ? tree->root() : TreeNode();
            const TreeNode text = isAks ? config::embeddedConfig(root) : root["data"][key];
            config::ConfigReading reading = config::readConfig(text.text(), {Symbol(source.name), 1, 1},
                                                               {.catalog = &config::PluginCatalog::inTree(m_release)});
            source.configuration = std::move(reading.configuration);
            // The reader's message could quote the file, which may be anything.
            if (!source.configuration)
                source.problem = "it holds no valid KubeSchedulerConfiguration";
            else
                std::ranges::move(reading.diagnostics, std::back_inserter(m_notices));
        }
        if (--m_open == 0)
            conclude();
    };
    m_sources.push_back({std::move(name), {}, {}});
    ++m_open;
    m_client.get(std::move(request), this);
}

void SchedulerConfigSearch::conclude() {
    const Location place{Symbol(m_client.endpoint().context)};
    const auto say = [&](Severity severity, std::string message) {
        m_notices.push_back({severity, place, {}, std::move(message)});
    };
    for (const Source& source : m_sources) {
        if (source.configuration) {
            joinScheduler(m_configuration, *source.configuration);
            say(Severity::Notice, "the scheduler's config is read from " + source.name);
        } else if (!source.problem.empty()) {
            say(Severity::Warning,
                fmt::format("cannot use the scheduler config in {}: {}", source.name, source.problem));
        }
    }
    if (!m_configuration || !m_configuration->findProfile(names::defaultScheduler.str()))
        say(Severity::Notice, "the cluster does not show the config of default-scheduler, so the default is assumed; "
                              "if yours differs, load it (--config FILE)");
    if (m_configuration) {
        joinScheduler(m_configuration, config::defaultConfiguration());
        for (config::Extender& extender : m_configuration->extenders)
            if (extender.profiles.size() == m_configuration->profiles.size())
                extender.profiles.clear();
    }
    emit done();
}

} // namespace schedlab::live
