apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles: [{schedulerName: a, plugins: {queueSort: {disabled: [{name: X}]}}}, {schedulerName: b}]
