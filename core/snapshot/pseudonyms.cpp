#include "core/snapshot/pseudonyms.h"

#include "core/api/storage.h"
#include "core/api/workloads.h"
#include "core/snapshot/public_words.h"

namespace schedlab {
namespace {

/// Where a text names objects of several kinds, the first here gives its prefix. Nodes lead, as their order decides
/// which ones the scheduler samples. Each prefix is a valid CEL identifier, for a text that is an attribute's name too.
constexpr std::pair<Kind, std::string_view> pseudonymPrefixes[] = {{Kind::Node, "node"},
                                                                   {Kind::Namespace, "ns"},
                                                                   {Kind::PersistentVolume, "pv"},
                                                                   {Kind::ResourceSlice, "slice"},
                                                                   {Kind::Deployment, "deploy"},
                                                                   {Kind::StatefulSet, "sts"},
                                                                   {Kind::DaemonSet, "ds"},
                                                                   {Kind::CronJob, "cron"},
                                                                   {Kind::Job, "job"},
                                                                   {Kind::Pod, "pod"},
                                                                   {Kind::ResourceClaim, "claim"},
                                                                   {Kind::PersistentVolumeClaim, "pvc"},
                                                                   {Kind::StorageClass, "class"},
                                                                   {Kind::PriorityClass, "priority"}};

bool isAllDigits(std::string_view text) {
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

} // namespace

void Pseudonyms::addObject(const Object& object) {
    m_names.at(static_cast<std::size_t>(object.kind)).insert(object.meta.name.str());
    if (const auto* set = objectCast<StatefulSet>(&object))
        for (const ClaimPtr& claim : set->volumeClaimTemplates)
            m_claimTemplates.insert(claim->meta.name.str());
    if (const auto* pod = objectCast<Pod>(&object))
        for (const PodVolume& volume : pod->spec.volumes)
            if (volume.claimTemplate)
                m_ephemeralVolumes.insert(volume.name.str());
}

void Pseudonyms::settle() {
    for (const auto& [kind, prefix] : pseudonymPrefixes)
        number(namesOf(kind), prefix);
    number(m_seen, "x");
    m_isSettled = true;
}

void Pseudonyms::number(const Texts& texts, std::string_view prefix) {
    const std::size_t width = std::to_string(texts.size()).size();
    std::size_t count = 0;
    for (const std::string& text : texts)
        if (m_seen.contains(text) && !m_pseudonyms.contains(text))
            m_pseudonyms[text] = fmt::format("{}{:0{}}", prefix, ++count, width);
}

bool Pseudonyms::isKept(std::string_view text) const {
    return m_kept.contains(text) || (isPublicName(text) && !namesOf(Kind::Node).contains(text));
}

std::string Pseudonyms::rename(std::string_view text) {
    if (isKept(text) || (isPublicDomain(text) && !namesOf(Kind::Node).contains(text)))
        return std::string(text);
    // A qualified name keeps its form, and a domain of Kubernetes' own, which makes a resource a native one.
    if (const std::size_t slash = text.find('/'); slash != std::string_view::npos && slash == text.rfind('/')) {
        const std::string_view domain = text.substr(0, slash);
        const std::string renamed =
            rename(domain) + (domain.ends_with(".kubernetes.io") && !isPublicDomain(domain) ? ".kubernetes.io" : "");
        return renamed + '/' + rename(text.substr(slash + 1));
    }
    if (std::optional<std::string> derived = namesOf(Kind::Node).contains(text) ? std::nullopt : renameDerived(text))
        return *derived;
    if (!m_isSettled)
        return *m_seen.emplace(text).first;
    return m_pseudonyms.try_emplace(std::string(text), fmt::format("y{}", m_pseudonyms.size())).first->second;
}

bool Pseudonyms::isStatefulPod(std::string_view text) const {
    const std::size_t dash = text.rfind('-');
    return dash != std::string_view::npos && namesOf(Kind::StatefulSet).contains(text.substr(0, dash)) &&
           isAllDigits(text.substr(dash + 1));
}

std::optional<std::string> Pseudonyms::renameDerived(std::string_view text) {
    constexpr std::size_t longestName = 253;
    if (text.size() > longestName)
        return std::nullopt;
    // A PersistentVolume's label lists several zones in this way.
    if (const std::size_t gap = text.find("__"); gap != std::string_view::npos)
        return rename(text.substr(0, gap)) + "__" + rename(text.substr(gap + 2));
    for (std::size_t dash = text.find('-'); dash != std::string_view::npos; dash = text.find('-', dash + 1)) {
        const std::string_view head = text.substr(0, dash);
        const std::string_view tail = text.substr(dash + 1);
        if (isAllDigits(tail) && namesOf(Kind::StatefulSet).contains(head))
            return fmt::format("{}-{}", rename(head), tail);
        const bool isChild = tail.find('-') == std::string_view::npos &&
                             (namesOf(Kind::Deployment).contains(head) || namesOf(Kind::CronJob).contains(head));
        if (isChild || (m_claimTemplates.contains(head) && isStatefulPod(tail)) ||
            (m_ephemeralVolumes.contains(tail) && namesOf(Kind::Pod).contains(head)))
            return rename(head) + '-' + rename(tail);
    }
    return std::nullopt;
}

} // namespace schedlab
