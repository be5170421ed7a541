# Scales the workers on their group's lag. KEDA asks Kafka, so this works even while no worker answers.
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: turnstate-worker
spec:
  scaleTargetRef: {kind: StatefulSet, name: turnstate-worker}
  minReplicaCount: 1 # idle conversations only expire while a worker runs
  maxReplicaCount: 8 # the number of partitions
  advanced:
    horizontalPodAutoscalerConfig:
      # A partition that moves is restored from the changelog, so change size seldom.
      behavior:
        scaleUp: {stabilizationWindowSeconds: 60}
        scaleDown:
          stabilizationWindowSeconds: 900
          policies:
            - {type: Pods, value: 1, periodSeconds: 300}
  triggers:
    - type: kafka
      metadata:
        bootstrapServers: kafka.default.svc.cluster.local:9092 # in full: KEDA runs in another namespace
        consumerGroup: turnstate
        topic: turns
        lagThreshold: "2000"
        offsetResetPolicy: earliest
