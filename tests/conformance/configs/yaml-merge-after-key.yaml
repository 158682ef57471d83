apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- &b {schedulerName: a}
- schedulerName: b
  <<: *b
