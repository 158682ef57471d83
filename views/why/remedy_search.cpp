#include "views/why/remedy_search.h"

#include "core/questions/diagnose/diagnosis_words.h"
#include "core/questions/explain/apply_fix.h"
#include "views/theme/keys.h"
#include "views/theme/names.h"
#include "views/theme/text.h"
#include "views/why/answer_page.h"
#include "views/widgets/common.h"
#include "views/workspace/document_host.h"
#include "views/workspace/overlay.h"

#include <QClipboard>
#include <QGuiApplication>

#include <fmt/ranges.h>

namespace schedlab {
namespace {

std::string verdictOn(const Remedy& remedy) {
    if (remedy.isProven)
        return remedy.isSafe ? "Works in the simulation" : "Works in the simulation, but is not safe";
    return remedy.isSafe ? "Not proven by the simulation" : "Not safe, and not proven by the simulation";
}

} // namespace

RemedySearch::RemedySearch(Workspace& workspace, QWidget& holder) : m_workspace(workspace), m_holder(holder) {}

void RemedySearch::start(const RunPtr& run, const std::string& subject, Search search) {
    const bool isSameSubject = std::exchange(m_subject, subject) == subject && isWanted();
    const bool isSameRun = std::exchange(m_run, run) == run;
    m_search = std::move(search);
    if (isSameSubject && (isSameRun || isBusy()))
        return;
    if (!isSameSubject)
        m_found = {};
    launch(m_found.remedies.empty());
}

void RemedySearch::stop() {
    m_job.cancel();
    m_search = nullptr;
    m_run.reset();
    m_found = {};
}

void RemedySearch::launch(bool showsEach) {
    m_job.start(
        // The slot's destructor waits for this job, so `this` outlives it.
        [this, search = m_search, showsEach](const std::stop_token& stop) {
            return search(stop, [&](const Remedy& remedy) {
                QMetaObject::invokeMethod(this, [this, stop, remedy, showsEach] {
                    if (stop.stop_requested() || !showsEach)
                        return;
                    m_found.remedies.push_back(remedy);
                    emit changed();
                });
            });
        },
        [this, searched = m_run](Fixes found) {
            m_found = std::move(found);
            if (m_run != searched)
                launch(false);
            emit changed();
        });
}

Sections RemedySearch::sections() const {
    return isWanted() && !isBusy() ? remedySections(m_found.remedies, m_found.caveat) : Sections();
}

void RemedySearch::addTo(AnswerPage& page) {
    if (!m_found.caveat.empty())
        page.addExplanation({.summary = m_found.caveat});
    for (const Remedy& remedy : m_found.remedies)
        addCard(page, remedy);
    if (isBusy() && m_found.remedies.empty())
        page.addNote(tr("Trying remedies in the simulation…"));
}

void RemedySearch::addCard(AnswerPage& page, const Remedy& remedy) {
    const bool isGood = remedy.isProven && remedy.isSafe;
    AnswerPage::Card card{.title = remedy.summary(),
                          .isBest = isGood && &remedy == &m_found.remedies.front(),
                          .isGood = isGood,
                          .verdict = verdictOn(remedy),
                          .note = remedy.sideEffects};
    const bool isPatch = remedy.config || (remedy.isForManifests && remedy.commands().empty());
    const bool changesAnything = !remedy.changes.empty() || remedy.config;
    const std::string text = isPatch && changesAnything ? patchText(remedy, m_run->inputs.config)
                                                        : fmt::to_string(fmt::join(remedy.commands(), "\n"));
    if (!isPatch)
        card.code = text;
    // A remedy was proven on this run, and says nothing about input that has moved on.
    if (!m_workspace.isStale() && (changesAnything || !remedy.prefersNodeFor.empty()))
        card.buttons.emplace_back(tryItText(), [this, remedy] { tryOut(remedy); });
    if (!text.empty())
        card.buttons.emplace_back(isPatch ? tr("Copy patch") : tr("Copy command"), [this, text] {
            QGuiApplication::clipboard()->setText(qs(text));
            showStatus(m_holder, tr("It is on the clipboard."));
        });
    page.addCard(card);
}

void RemedySearch::tryOut(const Remedy& remedy) {
    // A workload that is only a manifest has not been applied yet, so there is nothing to patch but its text.
    if (remedy.isForManifests) {
        editManifests(remedy);
        return;
    }
    WhatIf whatIf{withoutDomains(qs(remedy.summary())), remedy.changes, remedy.config};
    if (!remedy.prefersNodeFor.empty())
        whatIf.preferences[remedy.prefersNodeFor] = remedy.node.str();
    // So that a second click, before the new run is there, does not make the changes twice.
    stop();
    emit changed();
    m_workspace.overlay().tryOut(std::move(whatIf));
}

void RemedySearch::editManifests(const Remedy& remedy) {
    const bool isMade = m_workspace.documents().edit(tr("Try a Remedy"), [&remedy](Edit& edit) {
        if (const auto failure =
                applyFix(edit.document(), remedy, [&edit](Splice splice) { edit.apply(std::move(splice)); }))
            edit.fail(qs(*failure));
        else if (!remedy.prefersNodeFor.empty())
            edit.preferNode(remedy.prefersNodeFor, remedy.node.str());
    });
    if (!isMade)
        return;
    stop();
    emit changed();
    showStatus(m_holder,
               tr("The manifest is changed here, but not saved. %1 takes it back.").arg(keyText(QKeySequence::Undo)));
}

} // namespace schedlab
