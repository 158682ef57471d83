apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles: [{schedulerName: a, plugins: &p {queueSort: {enabled: [{name: PrioritySort}]}}, pluginConfig: [{name: PrioritySort, args: {a: 1}}]}, {schedulerName: b, plugins: *p}]
