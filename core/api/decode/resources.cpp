#include "core/api/decode/resources.h"

#include "core/api/decode/validation.h"
#include "core/api/pod_defaults.h"
#include "core/text/suggest.h"

#include <array>
#include <limits>

namespace schedlab {
namespace {

constexpr std::array<std::string_view, 4> standardResources{"cpu", "memory", "ephemeral-storage", "pods"};

/// How to mend something that is not a quantity.
std::string adviseOnQuantity(std::string_view text) {
    if (text.find("{{") != std::string_view::npos || text.find("${") != std::string_view::npos)
        return "this is a template that has not been rendered";
    const std::size_t unitStart = std::min(text.find_first_not_of("0123456789.,"), text.size());
    std::string number(text.substr(0, unitStart));
    std::string unit(text.substr(unitStart));
    std::erase(unit, ' ');
    if (const std::size_t comma = number.find(','); comma != std::string::npos) {
        if (number.size() - comma == 4 || std::ranges::count(number, ',') > 1)
            return "write it without commas, and with a point for a fraction";
        number[comma] = '.';
    }
    if (!number.empty() && Quantity::parse(number)) {
        if (Quantity::parse(number + unit))
            return fmt::format("write {}{}", number, unit);
        for (const std::string prefix : {"K", "M", "G", "T", "P"}) {
            if (equalIgnoringCase(unit, prefix + "iB") || equalIgnoringCase(unit, prefix + "i"))
                return fmt::format("write {}{}i", number, prefix);
            if (equalIgnoringCase(unit, prefix + "B") || equalIgnoringCase(unit, prefix))
                return fmt::format("write {0}{1}i (powers of 1024) or {0}{2} (powers of 1000)", number, prefix,
                                   prefix == "K" ? "k" : prefix);
        }
    }
    return "write a number with an optional suffix, such as 2, 0.5, 500m, 512Mi or 16G";
}

std::optional<Quantity> parseQuantity(const Field& field) {
    const TreeNode node = field.node();
    if (node.type() == ValueType::Integer)
        return Quantity::fromValue(field.int64());
    if (node.type() == ValueType::Float)
        return Quantity::parse(fmt::format("{}", field.number()));
    std::string_view text = node.isNull() || node.isMap() || node.isList() ? "" : node.text();
    while (text.starts_with(' '))
        text.remove_prefix(1);
    while (text.ends_with(' '))
        text.remove_suffix(1);
    return Quantity::parse(text);
}

bool isCpuMemoryOrDisk(Symbol resource) {
    return resource == names::cpu || resource == names::memory || resource == names::ephemeralStorage;
}

bool countsBytes(Symbol resource) {
    return resource == names::memory || resource == names::ephemeralStorage || resource == names::storage;
}

/// `400m` of memory is valid, and nearly always a slip for `400Mi`.
void warnOfMilliBytes(const Field& entry, Quantity amount) {
    const std::string_view text = entry.node().text();
    if (text.ends_with('m') && amount < Quantity::fromValue(1000) && !amount.isZero())
        entry.warning(fmt::format("{} is {} bytes, as m means thousandths; you probably mean {}Mi", text,
                                  static_cast<double>(amount.milliValue()) / 1000, text.substr(0, text.size() - 1)));
}

bool isWhole(Quantity amount) {
    return amount == Quantity::fromValue(amount.value());
}

void checkWholeNumber(const Field& entry, Quantity amount) {
    if (!isWhole(amount))
        entry.error(fmt::format("must be a whole number, but is {}", entry.node().text()));
}

void checkContainerResource(const Field& entry, Symbol name, Quantity amount) {
    const std::string_view key = entry.key();
    if (const std::string_view problem = qualifiedNameProblem(key); !problem.empty()) {
        entry.reportKey(Severity::Error, fmt::format("{} is not a valid resource name; {}", inQuotes(key), problem));
    } else if (isHugePagesName(name)) {
        const auto pageSize = Quantity::parse(key.substr(key.find('-') + 1));
        if (!pageSize || pageSize->value() <= 0)
            entry.reportKey(Severity::Error, "huge pages are named by their size, such as hugepages-2Mi");
        else if (amount.value() % pageSize->value() != 0)
            entry.error(fmt::format("must be a multiple of the page size, {}", pageSize->toString()));
    } else if (key.find('/') == std::string_view::npos) {
        const std::string guess = didYouMean(key, std::span(standardResources).first(3));
        entry.reportKey(Severity::Error,
                        fmt::format("{} is not a resource that a container can ask for{}", inQuotes(key),
                                    guess.empty() ? "; use cpu, memory, ephemeral-storage, hugepages-SIZE, or a name "
                                                    "with a domain, such as nvidia.com/gpu"
                                                  : guess));
    } else if (!allowsOvercommit(name)) {
        checkWholeNumber(entry, amount);
    }
}

void checkRequestsAgainstLimits(const Field& field, const ResourceRequirements& resources) {
    for (const auto& [name, request] : resources.requests) {
        const Quantity* limit = resources.limits.find(name);
        if (!allowsOvercommit(name) && (!limit || *limit != request))
            field["requests"][name.str()].error(
                fmt::format("{0} cannot be overcommitted, so it needs an equal limit; set `{0}: {1}` under limits",
                            name, request.toString()));
        else if (limit && request > *limit)
            field["requests"][name.str()].error(
                fmt::format("the request, {}, is above the limit, {}", request.toString(), limit->toString()));
    }
}

} // namespace

std::optional<Quantity> decodeQuantity(const Field& field) {
    const TreeNode node = field.node();
    std::optional<Quantity> quantity = parseQuantity(field);
    if (node.isMap() || node.isList())
        field.error("expected a quantity, such as 500m or 2Gi");
    else if (!quantity && field)
        field.error(fmt::format("{} is not a quantity; {}", inQuotes(node.text()), adviseOnQuantity(node.text())));
    return quantity;
}

ResourceList decodeResourceList(const Field& field) {
    ResourceList resources;
    if (!field)
        return resources;
    const Field::Children entries = symbolMapEntries(field);
    resources.reserve(entries.size());
    for (const Field entry : entries) {
        const Symbol name(entry.key());
        // Between braces, the comma of `0,5` starts another entry.
        if (!entry && !entry.key().empty() && entry.key()[0] >= '0' && entry.key()[0] <= '9') {
            entry.reportKey(Severity::Error, "a comma ends a value; write a fraction with a point, such as 0.5");
            continue;
        }
        const auto amount = entry ? decodeQuantity(entry) : Quantity();
        if (!amount)
            continue;
        if (*amount < Quantity())
            entry.error("must not be negative");
        if (countsBytes(name))
            warnOfMilliBytes(entry, *amount);
        const std::int64_t milli = amount->milliValue();
        resources[name] = milli == std::numeric_limits<std::int64_t>::max() ? *amount : Quantity::fromMilli(milli);
    }
    return resources;
}

ResourceList decodeContainerResourceList(const Field& field) {
    ResourceList resources = decodeResourceList(field);
    for (const auto& [name, amount] : resources)
        if (!isCpuMemoryOrDisk(name))
            checkContainerResource(field[name.str()], name, amount);
    return resources;
}

ResourceList decodeNodeResourceList(const Field& field) {
    ResourceList resources = decodeResourceList(field);
    for (const auto& [name, amount] : resources) {
        if (isCpuMemoryOrDisk(name) || (name == names::pods && isWhole(amount)))
            continue;
        const Field entry = field[name.str()];
        const bool hasDomain = name.str().find('/') != std::string::npos;
        if (name == names::pods || (hasDomain && !allowsOvercommit(name)))
            checkWholeNumber(entry, amount);
        if (name == names::pods || hasDomain || isStored(field) || isHugePagesName(name) ||
            name.str().starts_with("attachable-volumes-"))
            continue;
        const std::string guess = didYouMean(name.str(), standardResources);
        entry.reportKey(
            Severity::Warning,
            fmt::format("no pod can ask for {}{}", inQuotes(name.str()),
                        guess.empty() ? "; an extended resource has a domain, such as nvidia.com/gpu" : guess));
    }
    return resources;
}

ResourceRequirements decodeContainerResources(const Field& field) {
    field.allow({"requests", "limits", "claims"});
    ResourceRequirements resources{decodeContainerResourceList(field["requests"]),
                                   decodeContainerResourceList(field["limits"])};
    checkRequestsAgainstLimits(field, resources);
    return resources;
}

ResourceRequirements decodePodLevelResources(const Field& field) {
    ResourceRequirements resources = decodeContainerResources(field);
    for (const char* list : {"requests", "limits"})
        for (const Field entry : field[list].entries())
            if (!isPodLevelResource(Symbol(entry.key())))
                entry.reportKey(Severity::Error, "a pod as a whole can only ask for cpu, memory and huge pages; "
                                                 "move this to a container's resources");
    return resources;
}

} // namespace schedlab
