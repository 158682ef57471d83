#pragma once

#include "core/live/reflector.h"

#include <deque>

namespace schedlab::live {

/// The reflectors of one cluster: one for each kind, and where that is forbidden, one for each namespace that may be
/// open to the user.
class Reflectors {
public:
    /// `prepare` sees each reflector before it starts.
    Reflectors(ApiClient& client, ReflectorOptions options, std::function<void(Reflector&)> prepare);

    /// Starts what is due. True once every first list has arrived or failed.
    bool advance();
    /// Why nothing can be answered, if that is so already.
    std::optional<Failure> fatalFailure() const;
    /// By kind, and then by namespace, once advance() has said true.
    const std::vector<std::unique_ptr<Reflector>>& all() const { return m_all; }
    /// What could not be read, and which answers that may affect.
    std::vector<std::string> gaps() const;

private:
    enum class Stage { WholeCluster, PodsByNamespace, OthersByNamespace, Done };

    const Reflector& ofWholeCluster(Kind kind) const;
    /// Those in which the kind was listed.
    std::vector<std::string> namespacesOf(Kind kind) const;
    void queueNextStage();
    bool usesDevices() const;

    ApiClient& m_client;
    ReflectorOptions m_options;
    std::function<void(Reflector&)> m_prepare;
    std::vector<std::unique_ptr<Reflector>> m_all;
    std::deque<std::pair<Kind, std::string>> m_queued;
    Stage m_stage = Stage::WholeCluster;
};

} // namespace schedlab::live
