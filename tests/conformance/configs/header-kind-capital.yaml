apiVersion: kubescheduler.config.k8s.io/v1
Kind: KubeSchedulerConfiguration
