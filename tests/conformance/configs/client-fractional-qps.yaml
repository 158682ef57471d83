apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
clientConnection: {qps: 0.5, burst: 0, contentType: application/json, acceptContentTypes: x}
