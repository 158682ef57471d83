#include "core/api/decode/decoders.h"

#include "core/api/decode/cluster_kinds.h"
#include "core/api/decode/common.h"
#include "core/api/decode/devices.h"
#include "core/api/decode/field_homes.h"
#include "core/api/decode/job_kinds.h"
#include "core/api/decode/node_pool.h"
#include "core/api/decode/pod.h"
#include "core/api/decode/storage_kinds.h"
#include "core/api/decode/workload_kinds.h"
#include "core/api/decode/written.h"
#include "core/base/short_text.h"
#include "core/text/suggest.h"

namespace schedlab {
namespace {

template <typename T, void (*DecodeRest)(const Field&, T&)>
constexpr Decoder decoder() {
    return {T::staticKind,
            [](const Field& object, ObjectMeta meta) -> ObjectPtr {
                auto decoded = std::make_shared<T>();
                decoded->meta = std::move(meta);
                decoded->location = object.node().location();
                if (T::staticKind != Kind::Pod || !decoded->meta.controller())
                    decoded->written = keepAsWritten(object.node());
                DecodeRest(object, *decoded);
                return decoded;
            },
            [](const Object& object) -> std::shared_ptr<Object> {
                return std::make_shared<T>(static_cast<const T&>(object));
            }};
}

constexpr Decoder decoderTable[] = {
    decoder<Pod, decodePod>(),
    decoder<Node, decodeNode>(),
    decoder<Namespace, decodeNamespace>(),
    decoder<PriorityClass, decodePriorityClass>(),
    decoder<RuntimeClass, decodeRuntimeClass>(),
    decoder<LimitRange, decodeLimitRange>(),
    decoder<Service, decodeService>(),
    decoder<PodDisruptionBudget, decodeDisruptionBudget>(),
    decoder<ReplicaSet, decodeReplicaSet>(),
    decoder<ReplicationController, decodeReplicationController>(),
    decoder<Deployment, decodeDeployment>(),
    decoder<StatefulSet, decodeStatefulSet>(),
    decoder<DaemonSet, decodeDaemonSet>(),
    decoder<Job, decodeJob>(),
    decoder<CronJob, decodeCronJob>(),
    decoder<PersistentVolume, decodePersistentVolume>(),
    decoder<PersistentVolumeClaim, decodePersistentVolumeClaim>(),
    decoder<StorageClass, decodeStorageClass>(),
    decoder<CSINode, decodeCsiNode>(),
    decoder<CSIDriver, decodeCsiDriver>(),
    decoder<CSIStorageCapacity, decodeStorageCapacity>(),
    decoder<VolumeAttachment, decodeVolumeAttachment>(),
    decoder<DeviceClass, decodeDeviceClass>(),
    decoder<ResourceSlice, decodeResourceSlice>(),
    decoder<ResourceClaim, decodeResourceClaim>(),
    decoder<ResourceClaimTemplate, decodeResourceClaimTemplate>(),
    decoder<DeviceTaintRule, decodeDeviceTaintRule>(),
    decoder<ResourceQuota, decodeResourceQuota>(),
    decoder<NodePool, decodeNodePool>(),
};
static_assert(std::size(decoderTable) == kindCount);

ObjectMeta decodeIdentity(const Field& object, Kind kind) {
    const Field metadata = object["metadata"];
    ObjectMeta meta = decodeMetadata(metadata);
    if (const std::string_view prefix = metadata["generateName"].text(); meta.name.empty() && !prefix.empty()) {
        const Location place = object.location();
        meta.name = generatedName(prefix, static_cast<std::uint32_t>(place.line) * 1009U + place.column);
    } else if (metadata["name"].required(); kind == Kind::Namespace || kind == Kind::Service) {
        decodeDnsLabel(metadata["name"]);
    } else if (!isStored(object) && kind != Kind::PodDisruptionBudget && kind != Kind::CSIDriver) {
        decodeDnsSubdomain(metadata["name"]);
    }
    if (!isNamespaced(kind))
        meta.ns = {};
    else if (meta.ns.empty())
        meta.ns = names::defaultNamespace;
    return meta;
}

} // namespace

const Decoder* decoderOf(Kind kind) {
    return std::ranges::find(decoderTable, kind, &Decoder::kind);
}

const Decoder* findDecoder(std::string_view apiVersion, std::string_view kind) {
    const std::optional<Kind> named = kindNamed(kind);
    const auto isAsked = [apiVersion](std::string_view each) { return isSameText(each, apiVersion); };
    return named && std::ranges::any_of(kindInfo(*named).apiVersions, isAsked) ? decoderOf(*named) : nullptr;
}

ObjectPtr decodeObject(const Field& object, const Decoder& decoder) {
    const std::size_t before = object.diagnostics().size();
    const Field root =
        object.with(looksStored(object.node()) ? UnknownFields::Warn : UnknownFields::RefuseMisspelt).with(homeOfField);
    ObjectPtr decoded = decoder.decode(root, decodeIdentity(root, decoder.kind));
    const auto added = std::span(object.diagnostics()).subspan(before);
    return std::ranges::find(added, Severity::Error, &Diagnostic::severity) == added.end() ? decoded : nullptr;
}

ObjectPtr decodeObject(const Field& object) {
    const std::string_view apiVersion = object["apiVersion"].required().text();
    const std::string_view kind = object["kind"].required().text();
    if (const Decoder* found = findDecoder(apiVersion, kind))
        return decodeObject(object, *found);
    if (!apiVersion.empty() && !kind.empty())
        object["kind"].error(
            fmt::format("{} of {} is not a kind that bears on scheduling", inQuotes(kind), inQuotes(apiVersion)));
    return nullptr;
}

bool looksStored(TreeNode object) {
    const TreeNode metadata = object["metadata"];
    return !metadata["resourceVersion"].text().empty() ||
           (!metadata["uid"].text().empty() && !metadata["creationTimestamp"].isNull());
}

Symbol generatedName(std::string_view prefix, std::uint32_t number) {
    constexpr std::string_view alphabet = "bcdfghjklmnpqrstvwxz2456789";
    constexpr std::size_t longestPrefix = 58;
    std::string name(prefix.substr(0, longestPrefix));
    // The factor shares no divisor with 27, so the 27^5 suffixes come up once each.
    std::uint64_t code = (std::uint64_t{number} + 1) * 8'868'113;
    for (int letter = 0; letter < 5; ++letter, code /= alphabet.size())
        name += alphabet[code % alphabet.size()];
    return Symbol(name);
}

std::shared_ptr<Object> copyObject(const Object& object) {
    return decoderOf(object.kind)->copy(object);
}

} // namespace schedlab
