apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
extenders: [{managedResources: [{name: b.io/x, ignoredByScheduler: true}, {name: b.io/y}], ignorable: true}, {managedResources: [{name: a.io/x, ignoredByScheduler: true}]}]
profiles: [{pluginConfig: [{name: NodeResourcesFit, args: {ignoredResources: [c.io/z]}}]}]
