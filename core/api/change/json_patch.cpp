#include "core/api/change/json_patch.h"

#include <algorithm>
#include <charconv>

namespace schedlab {
namespace {

/// The place that a JSON pointer names: a key of a map, or a position in a list.
class PointedPlace {
public:
    PointedPlace(Value& root, std::string_view pointer) {
        Value* reached = pointer.starts_with('/') ? &root : nullptr;
        while (!pointer.empty()) {
            const std::size_t end = std::min(pointer.find('/', 1), pointer.size());
            m_parent = reached;
            m_step = unescaped(pointer.substr(1, end - 1));
            reached = value();
            pointer.remove_prefix(end);
        }
    }

    /// Null when nothing is there.
    Value* value() const {
        if (!m_parent || !m_parent->isList())
            return m_parent ? m_parent->find(m_step) : nullptr;
        return index() < m_parent->size() ? &m_parent->items()[index()] : nullptr;
    }

    bool add(Value item) {
        if (m_parent && m_parent->isMap())
            (*m_parent)[m_step] = std::move(item);
        else if (m_parent && m_parent->isList() && index() <= m_parent->size())
            m_parent->items().insert(position(), std::move(item));
        else
            return false;
        return true;
    }

    bool remove() {
        if (!value())
            return false;
        if (m_parent->isList())
            m_parent->items().erase(position());
        else
            m_parent->erase(m_step);
        return true;
    }

private:
    static std::string unescaped(std::string_view step) {
        std::string text;
        for (std::size_t at = 0; at < step.size(); ++at) {
            const bool isEscape = step[at] == '~' && at + 1 < step.size();
            at += isEscape ? 1 : 0;
            text += !isEscape ? step[at] : step[at] == '1' ? '/' : '~';
        }
        return text;
    }

    std::size_t index() const {
        std::size_t number = m_step == "-" ? m_parent->size() : std::string::npos;
        std::from_chars(m_step.data(), m_step.data() + m_step.size(), number);
        return number;
    }
    std::vector<Value>::iterator position() const {
        return m_parent->items().begin() + static_cast<std::ptrdiff_t>(index());
    }

    Value* m_parent = nullptr;
    std::string m_step;
};

bool applyOperation(Value& target, const Value& operation) {
    const std::string& verb = operation["op"].text();
    if (verb == "move" || verb == "copy") {
        PointedPlace source(target, operation["from"].text());
        if (!source.value())
            return false;
        Value carried = *source.value();
        if (verb == "move")
            source.remove();
        return PointedPlace(target, operation["path"].text()).add(std::move(carried));
    }
    PointedPlace place(target, operation["path"].text());
    if (verb == "add")
        return place.add(operation["value"]);
    if (verb == "remove")
        return place.remove();
    if (verb == "replace" && place.value())
        *place.value() = operation["value"];
    return (verb == "replace" || verb == "test") && place.value() && *place.value() == operation["value"];
}

} // namespace

std::string applyJsonPatch(Value& target, const Value& operations) {
    for (const Value& operation : operations.items())
        if (!applyOperation(target, operation))
            return fmt::format("the operation \"{}\" fails at {}", operation["op"].text(), operation["path"].text());
    return {};
}

} // namespace schedlab
