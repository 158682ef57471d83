# The device that every expression in selectors.txt is tried on.
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: gpus}
spec:
  driver: gpu
  nodeName: node
  pool: {name: node, generation: 1, resourceSliceCount: 1}
  devices:
  - name: gpu-0
    attributes:
      model: {string: a100}
      numa: {int: 1}
      healthy: {bool: true}
      firmware: {version: 1.2.3-rc.1+build5}
      pci.example.com/root: {string: pci0}
    capacity:
      memory: {value: 40Gi}
      pci.example.com/lanes: {value: "16"}
