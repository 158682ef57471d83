#include "core/cel/checker.h"

#include "core/cel/library.h"
#include "core/text/suggest.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace schedlab::cel {
namespace {

/// Nested bindings can double a type at each level.
constexpr std::size_t largestType = 300;

/// What ParameterA and ParameterB stand for.
using Bindings = std::array<Type, 2>;

bool isParameter(const Type& type) {
    return type.kind == Kind::ParameterA || type.kind == Kind::ParameterB;
}

bool bindParameters(const Type& parameter, const Type& argument, Bindings& bindings) {
    if (isParameter(parameter)) {
        Type& bound = bindings[parameter.kind == Kind::ParameterB];
        std::optional<Type> both = unify(bound, argument);
        if (both)
            bound = std::move(*both);
        return both.has_value();
    }
    if (!argument.isDynamic() && parameter.kind != argument.kind)
        return false;
    for (std::size_t index = 0; index < parameter.parameters.size(); ++index)
        if (!bindParameters(parameter.parameters[index], argument.isDynamic() ? Kind::Dyn : argument.parameters[index],
                            bindings))
            return false;
    return true;
}

Type substitute(Type type, const Bindings& bindings) {
    if (isParameter(type))
        return bindings[type.kind == Kind::ParameterB];
    for (Type& parameter : type.parameters)
        parameter = substitute(parameter, bindings);
    return type;
}

std::optional<Type> resultOf(const Overload& overload, const std::vector<Type>& arguments) {
    Bindings bindings{Kind::Unknown, Kind::Unknown};
    if (overload.parameters.size() != arguments.size())
        return std::nullopt;
    for (std::size_t index = 0; index < arguments.size(); ++index)
        if (!bindParameters(overload.parameters[index], arguments[index], bindings))
            return std::nullopt;
    return substitute(overload.result, bindings);
}

std::size_t sizeOfType(const Type& type) {
    std::size_t size = 1;
    for (const Type& parameter : type.parameters)
        size += sizeOfType(parameter);
    return size;
}

/// Whether two items of one literal are of the same type; here dyn is a type like any other.
bool isAlike(const Type& left, const Type& right) {
    return left.kind == Kind::Unknown || right.kind == Kind::Unknown ||
           (left.kind == right.kind && left.object == right.object &&
            std::ranges::equal(left.parameters, right.parameters, isAlike));
}

Problem mismatch(const Expression& call, const std::vector<Type>& arguments) {
    std::vector<std::string> types;
    std::ranges::transform(arguments, std::back_inserter(types), [](const Type& type) { return toString(type); });
    if (call.name.find_first_of("_@") == std::string::npos) {
        const auto first = types.begin() + (call.hasReceiver ? 1 : 0);
        return {call.offset, fmt::format("there is no {}{}({})", call.hasReceiver ? types[0] + "." : "", call.name,
                                         fmt::join(first, types.end(), ", "))};
    }
    std::string symbol = call.name;
    std::erase_if(symbol, [](char letter) { return letter == '_' || letter == '@'; });
    const bool needsMethods = std::ranges::any_of(
        arguments, [](const Type& type) { return type.kind == Kind::Quantity || type.kind == Kind::Semver; });
    return {call.offset,
            fmt::format("\"{}\" does not apply to {}{}", symbol, fmt::join(types, " and "),
                        needsMethods ? R"(; write a.compareTo(quantity("1Gi")) >= 0, or the same with semver())" : "")};
}

void refuseIfUnsupported(const Expression& expression) {
    if (const std::string_view feature = unsupportedFeature(expression.name); !feature.empty())
        throw Problem::unsupported(expression.offset, fmt::format("{} (\"{}\")", feature, expression.name));
}

class Checker {
public:
    Checker(std::span<const Variable> variables, std::vector<bool>& used)
        : m_scope(variables.begin(), variables.end()), m_used(used) {}

    Type typeOf(Expression& expression) {
        Type type = typeOfForm(expression);
        if (sizeOfType(type) > largestType)
            throw Problem{expression.offset, "its type is too deeply nested"};
        return type;
    }

private:
    Type typeOfForm(Expression& expression) {
        switch (expression.form) {
        case Form::Literal:
            return expression.literal.kind();
        case Form::Variable:
            return variable(expression);
        case Form::Select:
        case Form::Has:
        case Form::Index:
            return access(expression);
        case Form::Call:
            return call(expression);
        case Form::List:
            return list(expression);
        case Form::Map:
            return Type::mapOf(commonType(expression, 0, 2), commonType(expression, 1, 2));
        case Form::And:
        case Form::Or:
            for (Expression& operand : expression.operands)
                expect(operand, Kind::Bool);
            return Kind::Bool;
        case Form::Conditional:
            return conditional(expression);
        default:
            return macro(expression);
        }
    }

    Type expect(Expression& expression, const Type& wanted) { return require(typeOf(expression), wanted, expression); }

    /// A dynamic type, or null, comes back as `wanted`.
    static Type require(const Type& type, const Type& wanted, const Expression& expression) {
        if (!unify(type, wanted))
            throw Problem{expression.offset,
                          fmt::format("expected {}, but found {}", toString(wanted), toString(type))};
        return type.kind == wanted.kind ? type : wanted;
    }

    Type variable(Expression& expression) {
        for (std::size_t slot = m_scope.size(); slot-- > 0;) {
            if (m_scope[slot].name != expression.name)
                continue;
            if (slot < m_used.size())
                m_used[slot] = true;
            expression.slot = slot;
            return m_scope[slot].type;
        }
        for (const Kind kind : {Kind::Null, Kind::Bool, Kind::Int, Kind::Uint, Kind::Double, Kind::String, Kind::List,
                                Kind::Map, Kind::Optional, Kind::Type}) {
            if (toString(kind) == expression.name) {
                expression.form = Form::Literal;
                expression.literal = Value::ofType(kind);
                return Kind::Type;
            }
        }
        refuseIfUnsupported(expression);
        std::vector<std::string_view> names;
        names.reserve(m_scope.size());
        for (const Variable& known : m_scope)
            names.push_back(known.name);
        throw Problem{expression.offset,
                      fmt::format("unknown name \"{}\"; known here: {}", expression.name, fmt::join(names, ", "))};
    }

    Type access(Expression& expression) {
        Type container = typeOf(expression.operands[0]);
        const bool isOptional = expression.isOptional || container.kind == Kind::Optional;
        if (container.kind == Kind::Optional)
            container = Type(container.parameters[0]);
        Type found = expression.form == Form::Index ? item(expression, container) : field(expression, container);
        if (expression.form == Form::Has)
            return Kind::Bool;
        return isOptional ? Type::optionalOf(std::move(found)) : found;
    }

    Type item(Expression& index, const Type& container) {
        if (container.kind == Kind::List || container.kind == Kind::Map) {
            expect(index.operands[1], container.kind == Kind::List ? Kind::Int : container.parameters[0]);
            return container.parameters.back();
        }
        if (!container.isDynamic())
            throw Problem{index.offset, fmt::format("{} is not a list or a map", toString(container))};
        typeOf(index.operands[1]);
        return Kind::Dyn;
    }

    static Type field(const Expression& select, const Type& container) {
        if (container.kind == Kind::Map)
            return container.parameters[1];
        if (container.isDynamic())
            return Kind::Dyn;
        std::vector<std::string_view> names;
        if (container.object) {
            for (const auto& [name, type] : container.object->fields) {
                if (name == select.literal.text())
                    return type;
                names.push_back(name);
            }
        }
        throw Problem{select.offset,
                      fmt::format("{} has no field \"{}\"{}{}", toString(container), select.literal.text(),
                                  names.empty() ? "" : "; it has ", fmt::join(names, ", "))};
    }

    Type call(Expression& call) {
        const Library& library = Library::standard();
        if (call.hasReceiver && call.operands[0].form == Form::Variable &&
            library.has(call.operands[0].name + "." + call.name)) {
            call.name = call.operands[0].name + "." + call.name;
            call.hasReceiver = false;
            call.operands.erase(call.operands.begin());
        }
        refuseIfUnsupported(call);
        std::vector<Type> arguments;
        arguments.reserve(call.operands.size());
        for (Expression& operand : call.operands)
            arguments.push_back(typeOf(operand));
        std::optional<Type> result;
        for (const Overload& overload : library.overloads()) {
            if (overload.name != call.name || overload.hasReceiver != call.hasReceiver)
                continue;
            if (std::optional<Type> type = resultOf(overload, arguments)) {
                result = !result || *result == *type ? *type : Kind::Dyn;
                call.overloads.push_back(&overload);
            }
        }
        if (!result)
            throw library.has(call.name) ? mismatch(call, arguments) : unknownFunction(call);
        precompute(call);
        return *result;
    }

    static Problem unknownFunction(const Expression& call) {
        std::vector<std::string_view> names;
        for (const Overload& overload : Library::standard().overloads())
            names.push_back(overload.name);
        return {call.offset, fmt::format("unknown function \"{}\"{}", call.name, didYouMean(call.name, names))};
    }

    /// Compiles a literal pattern, and converts a literal, now. Kubernetes refuses a bad one of either, except
    /// that a bad quantity or version fails only when it is reached.
    static void precompute(Expression& call) {
        const Overload& overload = *call.overloads[0];
        if (overload.takesPattern && call.operands[1].literal.kind() == Kind::String &&
            call.operands[1].form == Form::Literal) {
            std::string problem;
            call.pattern = compilePattern(call.operands[1].literal.text(), problem);
            if (!call.pattern)
                throw Problem{call.operands[1].offset, problem};
        }
        const bool parses = call.name == "quantity" || call.name == "semver";
        const bool converts = call.name == toString(overload.result.kind);
        if ((!parses && !converts) || call.operands.size() != 1 || call.operands[0].form != Form::Literal ||
            overload.parameters[0].kind != call.operands[0].literal.kind())
            return;
        call.literal = overload.function({std::span(&call.operands[0].literal, 1)});
        if (converts && call.literal.isError())
            throw Problem{call.offset, call.literal.text()};
        call.form = Form::Literal;
    }

    /// Of every `stride`th operand from `first` on.
    Type commonType(Expression& collection, std::size_t first, std::size_t stride) {
        Type common = Kind::Unknown;
        for (std::size_t index = first; index < collection.operands.size(); index += stride) {
            Expression& entry = collection.operands[index];
            const Type type =
                entry.isOptionalEntry ? expect(entry, Type::optionalOf(Kind::Dyn)).parameters[0] : typeOf(entry);
            if (!isAlike(common, type))
                throw Problem{entry.offset, fmt::format("expected {}, like the entries before it, but found {}",
                                                        toString(common), toString(type))};
            common = *unify(common, type);
        }
        return common;
    }

    /// A list of literals becomes one literal.
    Type list(Expression& list) {
        Type type = Type::listOf(commonType(list, 0, 1));
        Value::List items;
        for (const Expression& item : list.operands) {
            if (item.form != Form::Literal || item.literal.isError() || item.isOptionalEntry)
                return type;
            items.push_back(item.literal);
        }
        list.form = Form::Literal;
        list.literal = Value::ofList(std::move(items));
        return type;
    }

    Type conditional(Expression& expression) {
        expect(expression.operands[0], Kind::Bool);
        const Type first = typeOf(expression.operands[1]);
        const Type second = typeOf(expression.operands[2]);
        if (std::optional<Type> both = unify(first, second))
            return *both;
        throw Problem{expression.offset,
                      fmt::format("one branch gives {} and the other {}", toString(first), toString(second))};
    }

    /// What a macro's variables are: an index or key and a value, or one of them.
    static std::vector<Type> variableTypes(const Expression& macro, const Type& source) {
        if (macro.form == Form::Bind)
            return {source};
        if (macro.form == Form::OptionalMap || macro.form == Form::OptionalFlatMap)
            return require(source, Type::optionalOf(Kind::Dyn), macro.operands[0]).parameters;
        if (source.kind == Kind::List && macro.variables.size() == 2)
            return {Kind::Int, source.parameters[0]};
        if (source.kind == Kind::List || source.kind == Kind::Map)
            return source.parameters;
        if (source.kind == Kind::Dyn || source.kind == Kind::Unknown)
            return {Kind::Dyn, Kind::Dyn};
        throw Problem{macro.offset, fmt::format("{}() needs a list or a map, not {}", macro.name, toString(source))};
    }

    Type macro(Expression& macro) {
        const std::vector<Type> types = variableTypes(macro, typeOf(macro.operands[0]));
        macro.slot = m_scope.size();
        for (std::size_t index = 0; index < macro.variables.size(); ++index)
            m_scope.push_back({macro.variables[index], types[index]});
        if (macro.operands.size() == 3)
            expect(macro.operands[1], Kind::Bool);
        Type result = macroResult(macro.form, macro.operands.back(), types[0]);
        m_scope.resize(macro.slot);
        return result;
    }

    Type macroResult(Form form, Expression& body, const Type& firstVariable) {
        switch (form) {
        case Form::Bind:
            return typeOf(body);
        case Form::OptionalMap:
            return Type::optionalOf(typeOf(body));
        case Form::OptionalFlatMap:
            return expect(body, Type::optionalOf(Kind::Dyn));
        case Form::TransformList:
            return Type::listOf(typeOf(body));
        case Form::TransformMap:
            return Type::mapOf(firstVariable, typeOf(body));
        case Form::TransformMapEntry:
            return expect(body, Type::mapOf(Kind::Dyn, Kind::Dyn));
        default:
            expect(body, Kind::Bool);
            return form == Form::Filter ? Type::listOf(firstVariable) : Kind::Bool;
        }
    }

    std::vector<Variable> m_scope;
    std::vector<bool>& m_used;
};

} // namespace

Type check(Expression& root, std::span<const Variable> variables, std::vector<bool>& used) {
    return Checker(variables, used).typeOf(root);
}

} // namespace schedlab::cel
