apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- pluginConfig:
  - name: ImageLocality
    args: {apiVersion: x/v1, kind: Foo}
