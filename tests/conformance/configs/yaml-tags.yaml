apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
parallelism: !!int "8"
profiles: [{schedulerName: !!str 12}]
