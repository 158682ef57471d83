apiVersion: kubescheduler.config.k8s.io/__internal
kind: KubeSchedulerConfiguration
