# Headless, so that its name gives Prometheus and the dashboard every worker, ready or not.
apiVersion: v1
kind: Service
metadata:
  name: turnstate-worker
spec:
  clusterIP: None
  publishNotReadyAddresses: true
  selector: {app: turnstate-worker}
  ports:
    - {name: metrics, port: 9464}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: turnstate-worker
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app: turnstate-worker}
---
# A volume holds its worker's table and identity, so a restarted pod gets its partitions back with little to restore.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: turnstate-worker
spec:
  serviceName: turnstate-worker
  podManagementPolicy: Parallel
  # A volume left behind by scaling down would keep conversations that are erased later.
  persistentVolumeClaimRetentionPolicy: {whenScaled: Delete, whenDeleted: Delete}
  selector:
    matchLabels: {app: turnstate-worker}
  template:
    metadata:
      labels: {app: turnstate-worker}
    spec:
      terminationGracePeriodSeconds: 30
      # Service links would set TURNSTATE_ variables of their own.
      enableServiceLinks: false
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        fsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      volumes:
        - {name: tmp, emptyDir: {}}
      containers:
        - name: worker
          image: turnstate
          args: [run]
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: data, mountPath: /data}
            - {name: tmp, mountPath: /tmp}
          envFrom:
            - configMapRef: {name: turnstate}
          env:
            - name: TURNSTATE_THREADS
              valueFrom:
                resourceFieldRef: {resource: requests.cpu}
          ports:
            - {name: metrics, containerPort: 9464}
          resources:
            requests: {cpu: "2", memory: 1Gi}
            limits: {memory: 2Gi}
          startupProbe:
            httpGet: {path: /healthz, port: metrics}
            periodSeconds: 5
            failureThreshold: 60
          livenessProbe:
            httpGet: {path: /healthz, port: metrics}
            periodSeconds: 20
            timeoutSeconds: 5
          readinessProbe:
            httpGet: {path: /readyz, port: metrics}
            timeoutSeconds: 5
  volumeClaimTemplates:
    - metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 10Gi}
