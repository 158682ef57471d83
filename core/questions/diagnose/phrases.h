// Small pieces of the sentences of a diagnosis.
#pragma once

#include "core/framework/explanation.h"

#include <span>

namespace schedlab::diagnosis {

/// A few words that hold for many nodes alike: "too little cpu", "cordoned".
std::string causeLabel(const Cause& cause);
/// Each once, in order.
std::vector<std::string> causeLabels(std::span<const Cause> causes);

/// Bytes, and many cpus, are rounded down to what a person would say: "14.3Gi".
std::string roughAmount(Symbol resource, std::int64_t amount);
/// "3 cpu", "6Gi of memory", "1 nvidia.com/gpu".
std::string amountOf(Symbol resource, std::int64_t amount);
/// "1 pod is", "3 pods are".
std::string countedAre(std::int64_t count, std::string_view noun);
std::string listedNames(const std::vector<Symbol>& names, std::size_t atMost = 4);
/// "the pool a", "the pools a and b".
std::string named(std::string_view noun, const std::vector<Symbol>& names);
/// "node", "zone", or "value of the label rack".
std::string domainNoun(Symbol topologyKey);
std::string capitalised(std::string text);

/// Equal, or apart only in case or by a letter or two.
bool isSlip(Symbol written, Symbol meant);
/// The same for the keys of labels, whose prefixes may differ altogether.
bool isSlipOfKey(Symbol written, Symbol meant);
/// How much the two look like names for one thing; 0 when they have nothing in common.
int resemblance(Symbol written, Symbol other);
bool hasAllWordsOf(Symbol name, Symbol other);
/// The candidate that `written` is a slip for; empty when there is none.
Symbol likelyName(Symbol written, const std::vector<Symbol>& candidates);

/// The same, for names of which one with another number is another thing: cache-2 is no slip for cache-1.
Symbol likelyNameOfSameNumber(Symbol written, std::vector<Symbol> candidates);

/// Appends the item unless it is there.
template <typename T>
void addOnce(std::vector<T>& items, const T& item) {
    if (std::ranges::find(items, item) == items.end())
        items.push_back(item);
}

} // namespace schedlab::diagnosis
