#include "views/cluster/table_columns.h"

#include "core/api/storage.h"
#include "core/api/workloads.h"

#include <sstream>

namespace schedlab {
namespace {

using Entry = const ClusterEntry&;

template <typename T>
const T& objectOf(Entry entry) {
    return static_cast<const T&>(*entry.object);
}

TableColumn nameColumn(int width) {
    return {"Name", width, [](Entry entry) { return entry.object->meta.name.str(); }};
}

TableColumn namespaceColumn() {
    return {"Namespace", 100, [](Entry entry) { return entry.object->meta.ns.str(); }};
}

TableColumn kindColumn(int width) {
    return {"Kind", width, [](Entry entry) { return std::string(toString(entry.object->kind)); }};
}

TableColumn usageColumn(const char* title, int width, Measure measure) {
    return {
        title, width,
        [measure](Entry entry) {
            const Occupancy& usage = entry.usage.of(measure);
            return usage.total == 0 && usage.used == 0 ? std::string() : usageText(measure, usage);
        },
        [measure](Entry entry) { return entry.usage.of(measure).total > 0 ? entry.usage.of(measure).fraction() : -1; }};
}

TableColumn requestColumn(const char* title, int width, Measure measure) {
    return {title, width, [measure](Entry entry) { return amountText(measure, entry.usage.of(measure).used); },
            [measure](Entry entry) { return static_cast<double>(entry.usage.of(measure).used); }};
}

std::string taintsText(const Node& node) {
    std::string text;
    for (const Taint& taint : node.taints)
        text.append(text.empty() ? "" : ", ").append(toString(taint));
    return text;
}

std::vector<TableColumn> nodeColumns() {
    return {nameColumn(170),
            {"Pool", 90, [](Entry entry) { return entry.pool.str(); }},
            {"Zone", 90, [](Entry entry) { return entry.object->meta.labels.get(names::zoneLabel).str(); }},
            {"Status", 84, [](Entry entry) { return entry.exists ? nodeStatus(objectOf<Node>(entry)) : "Gone"; }},
            usageColumn("CPU", 80, Measure::Cpu),
            usageColumn("Memory", 110, Measure::Memory),
            usageColumn("GPUs", 62, Measure::Gpus),
            usageColumn("Pods", 72, Measure::Pods),
            {"Taints", 330, [](Entry entry) { return taintsText(objectOf<Node>(entry)); }}};
}

std::vector<TableColumn> podColumns() {
    return {nameColumn(180),
            {"Status", 112, [](Entry entry) { return std::string(podStatus(entry)); }},
            {"Node", 150, [](Entry entry) { return entry.node.str(); }},
            namespaceColumn(),
            requestColumn("CPU", 60, Measure::Cpu),
            requestColumn("Memory", 80, Measure::Memory),
            requestColumn("GPUs", 62, Measure::Gpus),
            {"Priority", 90, [](Entry entry) { return entry.exists ? std::to_string(entry.priority) : ""; },
             [](Entry entry) { return entry.priority; }},
            {"Controller", 220, [](Entry entry) {
                 const OwnerReference* owner = entry.object->meta.controller();
                 return owner ? fmt::format("{} {}", owner->kind, owner->name) : "";
             }}};
}

std::vector<TableColumn> workloadColumns() {
    const auto replicas = [](Entry entry) { return workloadSpec(*entry.object)->replicas; };
    return {nameColumn(160),
            kindColumn(110),
            namespaceColumn(),
            {"Replicas", 84,
             [=](Entry entry) { return entry.object->kind == Kind::DaemonSet ? "" : std::to_string(replicas(entry)); },
             replicas},
            usageColumn("Pods placed", 104, Measure::Pods),
            {"Image", 220, [](Entry entry) {
                 const auto& containers = workloadSpec(*entry.object)->podTemplate.spec.containers;
                 return containers.empty() ? "" : containers.front().image.str();
             }}};
}

struct StorageFacts {
    Quantity size;
    Symbol storageClass;
    std::string status;
    std::string modes;
};

StorageFacts storageFacts(Entry entry) {
    if (const auto* volume = objectCast<PersistentVolume>(entry.object))
        return {volume->capacity, volume->className(),
                volume->claimRef
                    ? fmt::format("{}: {}/{}", toString(volume->phase), volume->claimRef->ns, volume->claimRef->name)
                    : std::string(toString(volume->phase)),
                toString(volume->accessModes)};
    if (const auto* claim = objectCast<PersistentVolumeClaim>(entry.object))
        return {claim->request, claim->className(),
                fmt::format("{}{}{}", toString(claim->phase), claim->volumeName.empty() ? "" : ": ", claim->volumeName),
                toString(claim->accessModes)};
    const auto& storageClass = objectOf<StorageClass>(entry);
    return {{}, {}, storageClass.waitsForFirstConsumer ? "WaitForFirstConsumer" : "Immediate", {}};
}

std::vector<TableColumn> storageColumns() {
    return {nameColumn(150),
            kindColumn(160),
            {"Size", 66,
             [](Entry entry) {
                 return entry.object->kind == Kind::StorageClass ? "" : storageFacts(entry).size.toString();
             },
             [](Entry entry) { return static_cast<double>(storageFacts(entry).size.value()); }},
            {"Class", 90, [](Entry entry) { return storageFacts(entry).storageClass.str(); }},
            {"Status", 200, [](Entry entry) { return entry.exists ? storageFacts(entry).status : "Gone"; }},
            namespaceColumn(),
            {"Access modes", 140, [](Entry entry) { return storageFacts(entry).modes; }}};
}

std::string otherDetail(Entry entry) {
    if (const auto* priorityClass = objectCast<PriorityClass>(entry.object))
        return fmt::format("priority {}{}", priorityClass->value, priorityClass->globalDefault ? ", the default" : "");
    const auto* budget = objectCast<PodDisruptionBudget>(entry.object);
    if (budget && budget->disruptionsAllowed)
        return fmt::format("disruptions allowed: {}", *budget->disruptionsAllowed);
    return entry.exists ? "" : "Gone";
}

std::string lowered(std::string text) {
    for (char& letter : text)
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    return text;
}

bool matchesWords(Entry entry, const std::vector<TableColumn>& columns, const std::vector<std::string>& words) {
    std::string all;
    for (const TableColumn& column : columns)
        if (!column.number)
            all.append(column.text(entry)).push_back('\n');
    for (const auto& [key, value] : entry.object->meta.labels)
        all.append(key.str()).append("=").append(value.str()).push_back('\n');
    all = lowered(std::move(all));
    return std::ranges::all_of(words, [&](const std::string& word) {
        if (word.starts_with("pool=") && !entry.pool.empty())
            return word.substr(5) == lowered(entry.pool.str()) || all.find('\n' + word + '\n') != std::string::npos;
        const Symbol node = entry.object->kind == Kind::Node ? entry.object->meta.name : entry.node;
        return word.starts_with("node=") ? word.substr(5) == node.str() : all.find(word) != std::string::npos;
    });
}

template <typename Key, typename Less>
void sortRows(std::vector<int>& rows, const std::vector<ClusterEntry>& entries, bool descending,
              const std::function<Key(Entry)>& keyOf, Less less) {
    std::vector<Key> keys(entries.size());
    for (const int row : rows)
        keys[row] = keyOf(entries[row]);
    std::ranges::stable_sort(rows, [&](int left, int right) {
        return descending ? less(keys[right], keys[left]) : less(keys[left], keys[right]);
    });
}

} // namespace

const std::vector<TableColumn>& columnsOf(ClusterTable table) {
    static const std::array<std::vector<TableColumn>, 5> tables{
        nodeColumns(), podColumns(), workloadColumns(), storageColumns(),
        std::vector<TableColumn>{nameColumn(180), kindColumn(170), namespaceColumn(), {"Detail", 200, otherDetail}}};
    return tables[static_cast<std::size_t>(table)];
}

std::vector<int> selectRows(const ClusterState& state, const TableQuery& query) {
    const std::vector<ClusterEntry>& entries = entriesOf(state, query.table);
    const std::vector<TableColumn>& columns = columnsOf(query.table);
    std::istringstream search(lowered(query.search));
    const std::vector<std::string> words{std::istream_iterator<std::string>(search), {}};
    std::vector<int> rows;
    for (int row = 0; row < std::ssize(entries); ++row)
        if (words.empty() || matchesWords(entries[row], columns, words))
            rows.push_back(row);
    if (query.sortColumn < 0 || query.sortColumn >= std::ssize(columns))
        return rows;
    if (const TableColumn& column = columns[query.sortColumn]; column.number)
        sortRows(rows, entries, query.descending, column.number, std::less());
    else
        sortRows(rows, entries, query.descending, column.text, naturalLess);
    return rows;
}

} // namespace schedlab
