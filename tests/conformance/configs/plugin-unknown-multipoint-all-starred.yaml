apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- plugins: {multiPoint: {enabled: [{name: X}]}, preEnqueue: {disabled: [{name: "*"}]}, queueSort: {disabled: [{name: "*"}], enabled: [{name: PrioritySort}]}, preFilter: {disabled: [{name: "*"}]}, filter: {disabled: [{name: "*"}]}, postFilter: {disabled: [{name: "*"}]}, preScore: {disabled: [{name: "*"}]}, score: {disabled: [{name: "*"}]}, reserve: {disabled: [{name: "*"}]}, permit: {disabled: [{name: "*"}]}, preBind: {disabled: [{name: "*"}]}, bind: {disabled: [{name: "*"}], enabled: [{name: DefaultBinder}]}, postBind: {disabled: [{name: "*"}]}}
