apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- plugins:
    filter:
      disabled:
      - name: DynamicResources
    preEnqueue:
      disabled:
      - name: DynamicResources
