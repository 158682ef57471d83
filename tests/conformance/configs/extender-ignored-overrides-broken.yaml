apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
extenders: [{managedResources: [{name: a.io/x, ignoredByScheduler: true}]}]
profiles: [{pluginConfig: [{name: NodeResourcesFit, args: {ignoredResources: [a/b/c]}}]}]
