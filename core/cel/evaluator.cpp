#include "core/cel/evaluator.h"

#include "core/cel/library.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <re2/re2.h>

#include <algorithm>

namespace schedlab::cel {
namespace {

/// Ends the whole evaluation: unlike an error value, `||` and `&&` do not absorb it.
struct Abort {
    std::string_view message;
};

constexpr std::size_t mostArguments = 4;

bool acceptsKind(const Type& parameter, const Value& argument) {
    return parameter.kind == argument.kind() || parameter.kind > Kind::Error || argument.isError();
}

/// Kubernetes words this in three ways, by how the function is bound.
Value unmatchedCall(const Expression& call, std::span<const Value> arguments) {
    for (const std::string_view plain :
         {"!_", "-_", "@in", "startsWith", "endsWith", "contains", "matches", "find", "findAll"})
        if (call.name == plain)
            return noSuchOverload();
    if (call.name.starts_with('_') || call.name == "size") {
        const bool suitsLeft = std::ranges::any_of(Library::standard().overloads(), [&](const Overload& overload) {
            return overload.name == call.name && acceptsKind(overload.parameters[0], arguments[0]);
        });
        return suitsLeft || arguments[0].kind() == Kind::String ? noSuchOverload()
                                                                : Value::error("no such overload: " + call.name);
    }
    std::vector<std::string_view> kinds;
    for (const Value& argument : arguments)
        kinds.push_back(toString(argument.kind()));
    return Value::error(fmt::format("no such overload: {}({})", call.name, fmt::join(kinds, ", ")));
}

std::string keyText(const Value& key) {
    return key.kind() == Kind::String ? key.text() : toString(key);
}

/// Null when the container has no such key or index.
const Value* lookUp(const Value& container, const Value& key) {
    if (container.kind() == Kind::Map)
        return container.find(key);
    const bool isIndex = container.kind() == Kind::List && (key.kind() == Kind::Int || key.kind() == Kind::Uint);
    return isIndex && key.asUint() < container.items().size() ? &container.items()[key.asUint()] : nullptr;
}

Value missing(const Value& container, const Value& key) {
    if (container.kind() != Kind::List)
        return Value::error("no such key: " + keyText(key));
    if (key.kind() == Kind::Int || key.kind() == Kind::Uint)
        return Value::error("index out of bounds: " + keyText(key));
    return Value::error(fmt::format("unsupported index type '{}' in list", toString(key.kind())));
}

/// `&&`, `||`, all() and exists(): the deciding answer wins over errors, wherever it stands.
class Junction {
public:
    explicit Junction(bool deciding) : m_deciding(deciding), m_result(Value::ofBool(!deciding)) {}

    /// True once the result is certain.
    bool add(const Value& operand) {
        const bool decides = m_deciding ? operand.isTrue() : operand.isFalse();
        if (decides)
            m_result = operand;
        else if (operand.kind() != Kind::Bool && !m_result.isError())
            m_result = operand.isError() ? operand : noSuchOverload();
        return decides;
    }
    const Value& result() const { return m_result; }

private:
    bool m_deciding;
    Value m_result;
};

class Evaluator {
public:
    explicit Evaluator(std::span<const Value> variables) : m_given(variables) {}

    Value valueOf(const Expression& expression) {
        if (expression.form == Form::Literal)
            return expression.literal;
        charge(1);
        switch (expression.form) {
        case Form::Variable:
            return expression.slot < m_given.size() ? m_given[expression.slot] : local(expression.slot);
        case Form::Select:
        case Form::Has:
        case Form::Index:
            return access(expression);
        case Form::Call:
            return call(expression);
        case Form::List:
        case Form::Map:
            return collection(expression);
        case Form::And:
        case Form::Or:
            return junction(expression);
        case Form::Conditional: {
            const Value condition = truthOf(expression.operands[0]);
            return condition.isError() ? condition : valueOf(expression.operands[condition.isTrue() ? 1 : 2]);
        }
        case Form::Bind:
        case Form::OptionalMap:
        case Form::OptionalFlatMap:
            return binding(expression);
        default:
            return loop(expression);
        }
    }

private:
    void charge(std::uint64_t cost) {
        m_cost += cost;
        if (m_cost > costLimit)
            throw Abort{"operation cancelled: actual cost limit exceeded"};
    }

    Value& local(std::size_t slot) {
        m_locals.resize(std::max(m_locals.size(), slot - m_given.size() + 1));
        return m_locals[slot - m_given.size()];
    }

    /// A bool or an error.
    Value truthOf(const Expression& expression) {
        Value value = valueOf(expression);
        return value.kind() == Kind::Bool || value.isError() ? value : noSuchOverload();
    }

    Value access(const Expression& expression) {
        const Value outer = valueOf(expression.operands[0]);
        const Value key = expression.form == Form::Index ? valueOf(expression.operands[1]) : expression.literal;
        if (outer.isError() || key.isError())
            return outer.isError() ? outer : key;
        const bool isWrapped = outer.kind() == Kind::Optional;
        const Value& container = isWrapped && !outer.items().empty() ? outer.items()[0] : outer;
        if (container.kind() == Kind::Map)
            charge(container.entries().size() / 10 + key.weight() / 100);
        const Value* found = lookUp(container, key);
        if (expression.form == Form::Has)
            return Value::ofBool(found != nullptr);
        if (isWrapped || expression.isOptional)
            return Value::ofOptional(found ? std::optional(*found) : std::nullopt);
        return found ? *found : missing(container, key);
    }

    Value call(const Expression& call) {
        std::array<Value, mostArguments> storage;
        const std::span<Value> arguments(storage.data(), call.operands.size());
        std::uint64_t weight = 0;
        for (std::size_t index = 0; index < arguments.size(); ++index) {
            arguments[index] = valueOf(call.operands[index]);
            if (arguments[index].isError() && (index == 0 || !call.overloads[0]->isLenient))
                return arguments[index];
            weight += arguments[index].weight();
        }
        charge(call.name == "size" && arguments[0].kind() != Kind::String ? 0 : weight / 10);
        if (call.name == "@in")
            refuseVersionInSet(arguments[0], call.operands[1]);
        for (const Overload* overload : call.overloads) {
            if (!std::ranges::equal(overload->parameters, arguments, acceptsKind))
                continue;
            if (overload->isQuadratic)
                charge(arguments[0].weight() * (weight - arguments[0].weight()) / 100);
            return overload->takesPattern ? callWithPattern(*overload, call.pattern, arguments)
                                          : overload->function({arguments});
        }
        return unmatchedCall(call, arguments);
    }

    /// `pattern` is null unless it is a literal. A few bytes, as in `(\pL{30}){9}`, can compile to a large program.
    Value callWithPattern(const Overload& overload, std::shared_ptr<const RE2> pattern,
                          std::span<const Value> arguments) {
        if (!pattern) {
            charge(arguments[1].weight() * 10);
            std::string problem;
            pattern = compilePattern(arguments[1].text(), problem);
            if (!pattern) {
                charge(problem.find("too large") == std::string::npos ? 0 : costLimit / 2);
                return Value::error(problem);
            }
            charge(pattern->ProgramSize());
        }
        charge(arguments[0].weight() * pattern->ProgramSize() / 1000);
        return overload.function({arguments, pattern.get()});
    }

    /// Kubernetes turns a list of plain literals into a hash set, and fails when a version is looked up in it.
    static void refuseVersionInSet(const Value& wanted, const Expression& list) {
        if (wanted.kind() == Kind::Semver && list.form == Form::Literal && list.literal.kind() == Kind::List &&
            !list.literal.items().empty() && list.literal.items()[0].kind() <= Kind::String)
            throw Abort{"internal error: runtime error: hash of unhashable type cel.Semver"};
    }

    Value collection(const Expression& expression) {
        const bool isMap = expression.form == Form::Map;
        Value::List items;
        Value::Entries entries;
        charge(expression.operands.size());
        for (std::size_t index = isMap ? 1 : 0; index < expression.operands.size(); index += isMap ? 2 : 1) {
            const Value key = isMap ? valueOf(expression.operands[index - 1]) : Value();
            Value value = valueOf(expression.operands[index]);
            if (key.isError() || value.isError())
                return key.isError() ? key : value;
            if (expression.operands[index].isOptionalEntry) {
                if (value.kind() != Kind::Optional)
                    return noSuchOverload();
                if (value.items().empty())
                    continue;
                value = Value(value.items()[0]);
            }
            if (isMap)
                put(entries, key, value);
            else
                items.push_back(std::move(value));
        }
        return isMap ? Value::ofMap(std::move(entries)) : Value::ofList(std::move(items));
    }

    /// False if it replaced an entry.
    bool put(Value::Entries& entries, const Value& key, const Value& value) {
        charge(entries.size() / 10 + key.weight() / 10);
        const std::size_t replaced = std::erase_if(entries, [&](const auto& entry) { return entry.first == key; });
        entries.emplace_back(key, value);
        return replaced == 0;
    }

    Value junction(const Expression& expression) {
        Junction junction(expression.form == Form::Or);
        for (const Expression& operand : expression.operands)
            if (junction.add(valueOf(operand)))
                break;
        return junction.result();
    }

    Value binding(const Expression& macro) {
        Value bound = valueOf(macro.operands[0]);
        if (macro.form != Form::Bind) {
            if (bound.kind() != Kind::Optional)
                return bound.isError() ? bound : noSuchOverload();
            if (bound.items().empty())
                return bound;
            bound = Value(bound.items()[0]);
        }
        local(macro.slot) = std::move(bound);
        Value result = valueOf(macro.operands[1]);
        return macro.form == Form::OptionalMap && !result.isError() ? Value::ofOptional(result) : result;
    }

    /// Sets the macro's variables for that entry of the list or map.
    void enter(const Expression& macro, const Value& range, std::size_t index) {
        charge(1);
        const bool isList = range.kind() == Kind::List;
        if (macro.variables.size() == 1) {
            local(macro.slot) = isList ? range.items()[index] : range.entries()[index].first;
            return;
        }
        local(macro.slot) = isList ? Value::ofInt(static_cast<std::int64_t>(index)) : range.entries()[index].first;
        local(macro.slot + 1) = isList ? range.items()[index] : range.entries()[index].second;
    }

    Value loop(const Expression& macro) {
        Value range = valueOf(macro.operands[0]);
        if (range.isError())
            return range;
        if (range.kind() != Kind::List && range.kind() != Kind::Map)
            return Value::error(range.kind() == Kind::String ? "got 'types.String', expected iterable type"
                                                             : "expected iterable type");
        const std::size_t size = range.kind() == Kind::List ? range.items().size() : range.entries().size();
        if (macro.form != Form::All && macro.form != Form::Exists)
            return gather(macro, range, size);
        Junction junction(macro.form == Form::Exists);
        for (std::size_t index = 0; index < size; ++index) {
            enter(macro, range, index);
            if (junction.add(valueOf(macro.operands[1])))
                break;
        }
        return junction.result();
    }

    Value gather(const Expression& macro, const Value& range, std::size_t size) {
        const bool onlyTests = macro.form == Form::Filter || macro.form == Form::ExistsOne;
        Value::List items;
        Value::Entries entries;
        for (std::size_t index = 0; index < size; ++index) {
            enter(macro, range, index);
            Value keeps = onlyTests || macro.operands.size() == 3 ? truthOf(macro.operands[1]) : Value::ofBool(true);
            if (keeps.isError())
                return keeps;
            if (keeps.isFalse())
                continue;
            Value result = onlyTests ? local(macro.slot) : valueOf(macro.operands.back());
            if (macro.form == Form::TransformMapEntry && !result.isError())
                result = merge(entries, result);
            if (result.isError())
                return result;
            if (macro.form == Form::TransformMap)
                entries.emplace_back(local(macro.slot), result);
            else
                items.push_back(std::move(result));
        }
        if (macro.form == Form::ExistsOne)
            return Value::ofBool(items.size() == 1);
        const bool givesMap = macro.form == Form::TransformMap || macro.form == Form::TransformMapEntry;
        return givesMap ? Value::ofMap(std::move(entries)) : Value::ofList(std::move(items));
    }

    /// Null, or an error.
    Value merge(Value::Entries& entries, const Value& more) {
        if (more.kind() != Kind::Map)
            return noSuchOverload();
        for (const auto& [key, value] : more.entries())
            if (!put(entries, key, value))
                return Value::error(fmt::format("insert failed: key {} already exists", keyText(key)));
        return {};
    }

    std::span<const Value> m_given;
    std::vector<Value> m_locals;
    std::uint64_t m_cost = 0;
};

} // namespace

Value evaluate(const Expression& expression, std::span<const Value> variables) {
    try {
        return Evaluator(variables).valueOf(expression);
    } catch (const Abort& abort) {
        return Value::error(abort.message);
    }
}

} // namespace schedlab::cel
