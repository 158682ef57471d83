apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- pluginConfig:
  - name: NodeName
    args: [1.50, 0x10, yes, null, {b: 1, 2: x}]
