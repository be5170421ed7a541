# Set the image and the broker here, and the broker in scaling.yaml too. Then:
#   kubectl create secret generic turnstate-dashboard --from-literal=password=...
#   kubectl apply -k deploy/kubernetes
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - worker.yaml
  - dashboard.yaml
  - scaling.yaml # needs KEDA; leave it out to set the replicas yourself
images:
  - name: turnstate
    newName: turnstate
    newTag: latest
configMapGenerator:
  - name: turnstate
    literals:
      - TURNSTATE_BROKER=kafka:9092
