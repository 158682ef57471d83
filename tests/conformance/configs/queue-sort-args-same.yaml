apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles: [{schedulerName: a, pluginConfig: [{name: PrioritySort, args: {a: 1, b: 2}}]}, {schedulerName: b, pluginConfig: [{name: PrioritySort, args: {b: 2, a: 1}}]}]
