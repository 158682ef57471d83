apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- plugins: {score: {enabled: [{name: NodeAffinity, weight: 2}, {name: ImageLocality, weight: -3}]}}
