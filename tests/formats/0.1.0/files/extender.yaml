apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- plugins:
    multiPoint:
      enabled: [{name: TaintToleration}]
extenders:
- {urlPrefix: "schedlab://demo", filterVerb: filter, prioritizeVerb: prioritize, weight: 1, nodeCacheCapable: true}
