#include "views/workspace/edit.h"

#include "core/simulation/scenario_decoder.h"
#include "views/theme/text.h"
#include "views/workspace/document_host.h"

namespace schedlab {

const Document& Edit::document() const {
    return m_host.document();
}

void Edit::apply(const std::optional<Splice>& splice) {
    if (!splice)
        fail(DocumentHost::tr("The text there is written in a way that cannot be changed safely. "
                              "Make the change in the YAML tab."));
    if (hasFailed())
        return;
    if (Splice inverse = m_host.apply(*splice); inverse.text != splice->text)
        m_inverses.push_back(std::move(inverse));
}

void Edit::fail(const QString& why) {
    if (!hasFailed())
        m_failure = why;
}

std::size_t Edit::fileForNew(std::string_view kind) const {
    const auto isInput = [this](std::size_t file) { return document().useOf(file) != ParsedFile::Use::ConfigOnly; };
    for (std::size_t index = document().manifestCount(); !kind.empty() && index-- > 0;)
        if (document().manifest(index).kind.str() == kind && isInput(document().place(index).file))
            return document().place(index).file;
    for (std::size_t file = 0; file < document().fileCount(); ++file)
        if (isInput(file))
            return file;
    return 0;
}

void Edit::add(std::span<const Value> manifests) {
    if (!manifests.empty())
        apply(addManifests(document(), fileForNew(manifests.front()["kind"].text()), manifests));
}

void Edit::change(const ObjectRef& object, const std::function<void(Value&)>& change) {
    if (const auto index = document().find(object)) {
        apply(changeManifest(document(), *index, change));
        return;
    }
    std::optional<Value> copy = m_host.manifestOf(object);
    if (!copy) {
        fail(DocumentHost::tr("The %1 %2 is not written in any open file.")
                 .arg(qs(toString(object.kind)), qs(object.name)));
        return;
    }
    change(*copy);
    add({&*copy, 1});
}

void Edit::changeScenario(const std::function<void(Value&)>& change, ScenarioHome home) {
    if (const auto index = document().find(Manifest::Role::Scenario)) {
        apply(changeManifest(document(), *index, change));
        return;
    }
    Value scenario = Value::map({{"apiVersion", scenarioApiVersion}, {"kind", scenarioKind}});
    change(scenario);
    if (home == ScenarioHome::OwnFile && !document().file(fileForNew()).path.empty())
        apply(addManifests(document(), m_host.unsavedFile("scenario.yaml"), {&scenario, 1}));
    else
        add({&scenario, 1});
}

void Edit::preferNode(const std::string& pod, const std::string& node) {
    changeScenario([&](Value& scenario) {
        Value& preferences = scenario["spec"]["preferences"];
        // A pod of the default namespace may be written without it.
        const std::string bare = pod.starts_with("default/") ? pod.substr(pod.find('/') + 1) : pod;
        preferences[preferences.find(bare) && !preferences.find(pod) ? bare : pod] = node;
    });
}

} // namespace schedlab
