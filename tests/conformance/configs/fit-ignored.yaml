apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- pluginConfig:
  - name: NodeResourcesFit
    args: {ignoredResources: [cpu, a.io/b], ignoredResourceGroups: [a.io, Big_One]}
