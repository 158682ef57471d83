#include "core/scheduler/binding.h"

namespace schedlab {

bool Binding::advance() {
    bool isBound = false;
    const auto bind = [&](const BindPlugin& plugin) {
        const Status status = isBound ? Status::skip() : plugin.bind(*this);
        isBound = isBound || status.isSuccess();
        return status;
    };
    const auto postBind = [&](const PostBindPlugin& plugin) {
        plugin.postBind(*this);
        return Status::success();
    };
    const bool isThrough = finishWaits() &&
                           runPoint(ExtensionPoint::Reserve, m_framework.reserve,
                                    [&](const auto& plugin) { return plugin.reserve(*this); }) &&
                           runPoint(ExtensionPoint::Permit, m_framework.permit,
                                    [&](const auto& plugin) { return plugin.permit(*this); }) &&
                           runPoint(ExtensionPoint::PreBind, m_framework.preBind,
                                    [&](const auto& plugin) { return plugin.preBind(*this); }) &&
                           runPoint(ExtensionPoint::Bind, m_framework.bind, bind) &&
                           runPoint(ExtensionPoint::PostBind, m_framework.postBind, postBind);
    if (m_status.isSuccess())
        return isThrough;
    unreserve();
    return true;
}

/// False when it must stop here, to wait or because a plugin failed.
template <typename T, typename Call>
bool Binding::runPoint(ExtensionPoint point, const std::vector<Hook<T>>& hooks, Call call) {
    if (point < m_reached)
        return true;
    if (point > m_reached) {
        m_reached = point;
        m_next = 0;
    }
    while (m_next < hooks.size()) {
        const Hook<T>& hook = hooks[m_next++];
        m_point = point;
        m_plugin = hook.name;
        // All Permit plugins wait side by side; PreBind plugins wait in turn.
        if (const Status status = call(*hook.plugin);
            (!status.isSuccess() && !accept(status)) || (point != ExtensionPoint::Permit && !finishWaits()))
            return false;
    }
    return finishWaits();
}

/// Takes the answer of the current plugin. False if it fails the pod.
bool Binding::accept(Status status) {
    if (!status.isSuccess())
        currentStep().status = status;
    if (status.isSuccess() || status.isSkip() || status.code() == Code::Wait)
        return true;
    m_failedPlugin = m_plugin;
    m_status =
        status.isRejected()
            ? status
            : Status::error(fmt::format("running {} plugin \"{}\": {}", toString(m_point), m_plugin, status.message()));
    return false;
}

/// True when no wait is left and none has failed.
bool Binding::finishWaits() {
    for (auto wait = m_waits.begin(); wait != m_waits.end();) {
        m_point = wait->point;
        m_plugin = wait->plugin;
        std::optional<Status> answer = wait->condition();
        if (!answer && m_world.now() >= wait->deadline)
            answer = wait->onTimeout;
        if (!answer) {
            ++wait;
            continue;
        }
        currentStep().status = *answer;
        currentStep().waited = m_world.now() - wait->since;
        wait = m_waits.erase(wait);
        if (!accept(*answer))
            return false;
    }
    return m_waits.empty();
}

void Binding::abort(Status why) {
    m_status = why;
    unreserve();
}

void Binding::unreserve() {
    m_waits.clear();
    m_point = ExtensionPoint::Unreserve;
    for (auto hook = m_framework.reserve.rbegin(); hook != m_framework.reserve.rend(); ++hook) {
        m_plugin = hook->name;
        currentStep();
        hook->plugin->unreserve(*this);
    }
}

std::optional<Duration> Binding::deadline() const {
    return m_waits.empty() ? std::nullopt : std::optional(std::ranges::min(m_waits, {}, &Wait::deadline).deadline);
}

Step& Binding::currentStep() {
    const auto found = std::ranges::find_if(
        m_steps, [this](const Step& step) { return step.point == m_point && step.plugin == m_plugin; });
    return found != m_steps.end() ? *found : m_steps.emplace_back(Step{m_point, m_plugin});
}

void Binding::note(std::string text) {
    currentStep().notes.push_back(std::move(text));
}

Status Binding::waitFor(Condition condition, Duration timeout, Status onTimeout) {
    m_waits.push_back({m_point, m_plugin, std::move(condition), m_world.now(), m_world.now() + timeout, onTimeout});
    return Status(Code::Wait);
}

} // namespace schedlab
