apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles: [{plugins: {multiPoint: {disabled: [{name: DynamicResources}]}}, pluginConfig: [{name: DynamicResources, args: {filterTimeout: -1s}}]}]
