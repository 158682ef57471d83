#include "core/document/edits.h"
#include "core/text/lines.h"
#include "tests/core/document/manifest_texts.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <rapidcheck.h>

using namespace schedlab;
using namespace schedlab::testing;

namespace {

constexpr const char* annotatedPods = R"(# Two pods, é
apiVersion: v1
kind: Pod
metadata: &meta-1
  name: a   # the first
  labels: &labels {app: web, "tier": 'front'}
  annotations:
    note: |
      two
      lines
    empty:
spec:
  nodeSelector: *labels
  containers:
  # main
  - &main
    name: c
    image: i
    args: [
      one, # 1
      two,
    ]
  -   <<: *main
      name: d
  -
    name: e
    image: >-
      folded
--- # second
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
---
apiVersion: v1
kind: Namespace
metadata: {generateName: b-}
unknown: [[1, 2], {}, []]
)";

constexpr const char* blockList = R"(apiVersion: v1
items:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: a
    finalizers:
    - - x
      - z
# between
- {apiVersion: v1, kind: Namespace, metadata: {name: b}, odd: 1}
kind: List)";

constexpr const char* anchoredList = R"(kind: List
items:
  - &first
    apiVersion: v1
    kind: Namespace
    metadata: {name: a, labels: &labels {p: q}}
  - <<: [*first]
    metadata:
      name: b
      labels: *labels
)";

std::vector<std::string> startingTexts() {
    const std::string prettyPod = toJson(Document::open({{}, {{"f", podJson("a")}}})->valueOf(0), 4);
    return {annotatedPods,
            joinLines(annotatedPods, "\r\n"),
            blockList,
            joinLines(blockList, "\r"),
            anchoredList,
            podJson("a") + "\n" + podJson("b"),
            R"({"kind":"List","items":[)" + podJson("a") + "," + podJson("B") + "]}",
            "{\n\"kind\": \"List\",\n\"items\": [\n" + prettyPod + "\n]\n}\n"};
}

std::size_t anyBelow(std::size_t count) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<std::size_t>(0, count));
}

template <typename T>
T anyOf(const std::vector<T>& choices) {
    return choices[anyBelow(choices.size())];
}

Value anyValue() {
    return anyOf<Value>({Value(), 3, true, "x", "", "no", "a: b #c", "ü, [x]", "two\nlines\n", Value::map(),
                         Value::list(), Value::list({1, "x"}),
                         Value::map({{"k", Value::list({Value::map({{"p", "a\n"}})})}})});
}

bool isTypeKey(std::string_view key) {
    return key == "kind" || key == "apiVersion";
}

/// To something in the value or to a new child of it, but not to the type, without which it is no manifest.
Path anyPath(const Value& root) {
    Path path;
    for (const Value* value = &root; value && (value->isMap() || value->isList());) {
        const std::size_t index = anyBelow(value->size() + 1);
        if (value->isList())
            path.emplace_back(static_cast<int>(index));
        else if (index == value->size() || (path.empty() && isTypeKey(value->members()[index].first)))
            path.emplace_back(anyOf<std::string>({"new", "y", "a b"}));
        else
            path.emplace_back(value->members()[index].first);
        value = anyBelow(5) == 0 ? nullptr : valueAt(root, path);
    }
    return path;
}

std::vector<Value> valuesOf(const Document& document) {
    std::vector<Value> values;
    values.reserve(document.manifestCount());
    for (std::size_t index = 0; index < document.manifestCount(); ++index)
        values.push_back(document.valueOf(index));
    return values;
}

/// Makes the same random edit to `expected`, and returns the splice for it.
std::optional<Splice> anyStructuredEdit(const Document& document, std::vector<Value>& expected) {
    const std::size_t action = expected.empty() ? 0 : anyBelow(10);
    if (action == 0) {
        expected.push_back(Value::map({{"apiVersion", "v1"}, {"kind", "Secret"}, {"data", anyValue()}}));
        return addManifests(document, 0, {&expected.back(), 1});
    }
    const std::size_t index = anyBelow(expected.size());
    if (action == 1) {
        expected.erase(expected.begin() + index);
        return deleteManifest(document, index);
    }
    const Path path = anyPath(expected[index]);
    const Value value = anyValue();
    if (action < 5) {
        removeValueAt(expected[index], path);
        return removeValue(document, index, path);
    }
    if (action < 7) {
        insertValueAt(expected[index], path, value);
        return changeManifest(document, index, [&](Value& root) { insertValueAt(root, path, value); });
    }
    makeValueAt(expected[index], path) = value;
    return setValue(document, index, path, value);
}

Splice anyTyping(const Document& document) {
    const std::size_t size = document.file(0).text.size();
    const std::size_t offset = anyBelow(size + 1);
    return {0, offset, std::min(anyOf<std::size_t>({0, 0, 1, 2, 30}), size - offset),
            anyOf<std::string>({"", "x", " ", "\n", "\r", "\n---\n", "\n- ", "\n...\n", "\"", "{", "}", "]", ",", "#",
                                " &q ", " *q", "é", "\nitems:\n", "\n%"})};
}

void assertSameAsAFreshLoad(const Document& document) {
    const LoadResult fresh = loadText(document.file(0).text, "f");
    RC_ASSERT(linesOf(document.snapshot()->diagnostics).toStdString() == linesOf(fresh.diagnostics).toStdString());
    RC_ASSERT(objectsOf(*document.snapshot()).toStdString() == objectsOf(fresh).toStdString());
}

/// `edit` applies one random edit and returns its inverse.
void editThenUndo(const std::function<Splice(Document&)>& edit) {
    const std::string original = anyOf(startingTexts());
    Document document = *Document::open({{}, {{"f", original}}});
    std::vector<Splice> undo;
    for (std::size_t count = 1 + anyBelow(8); count > 0; --count) {
        RC_LOG() << "before an edit:\n" << document.file(0).text << '\n';
        undo.push_back(edit(document));
        assertSameAsAFreshLoad(document);
    }
    for (; !undo.empty(); undo.pop_back())
        document.apply(undo.back());
    RC_ASSERT(document.file(0).text == original);
    RC_ASSERT(!document.isModified(0));
    assertSameAsAFreshLoad(document);
}

} // namespace

class RandomEditsTest : public QObject {
    Q_OBJECT
private slots:
    void structuredEditsDoWhatTheySayAndUndoRestoresTheBytes() {
        QVERIFY(rc::check([] {
            editThenUndo([](Document& document) {
                std::vector<Value> expected = valuesOf(document);
                const std::optional<Splice> splice = anyStructuredEdit(document, expected);
                RC_LOG() << "wanted:\n" << toYaml(Value::list(expected));
                RC_ASSERT(splice.has_value());
                Splice undo = document.apply(*splice);
                RC_ASSERT(Value::list(valuesOf(document)) == Value::list(expected));
                return undo;
            });
        }));
    }

    void typingAnywhereReadsAsAFreshLoadDoes() {
        QVERIFY(
            rc::check([] { editThenUndo([](Document& document) { return document.apply(anyTyping(document)); }); }));
    }
};

SCHEDLAB_TEST(RandomEditsTest)
#include "random_edits_test.moc"
