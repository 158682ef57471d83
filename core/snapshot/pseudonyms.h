#pragma once

#include "core/api/object.h"

#include <array>
#include <map>
#include <set>
#include <string>

namespace schedlab {

/// One new name for each text, the same wherever that text stands, so that whatever matched still matches.
/// Show it every text with rename(), then call settle(); from then on rename() gives the new names.
class Pseudonyms {
public:
    /// The names of one kind keep their order, and names that a controller derives from this one stay derivable.
    void addObject(const Object& object);
    void keep(std::string_view text) { m_kept.emplace(text); }
    void settle();

    std::string rename(std::string_view text);

private:
    using Texts = std::set<std::string, std::less<>>;

    bool isKept(std::string_view text) const;
    /// Renames `db-0`, `data-db-0` and the like part by part.
    std::optional<std::string> renameDerived(std::string_view text);
    bool isStatefulPod(std::string_view text) const;
    const Texts& namesOf(Kind kind) const { return m_names.at(static_cast<std::size_t>(kind)); }
    void number(const Texts& texts, std::string_view prefix);

    std::array<Texts, kindCount> m_names;
    Texts m_claimTemplates;
    Texts m_ephemeralVolumes;
    Texts m_kept;
    /// Before settle(): the texts that need a name of their own.
    Texts m_seen;
    std::map<std::string, std::string, std::less<>> m_pseudonyms;
    bool m_isSettled = false;
};

} // namespace schedlab
