apiVersion: v1
kind: Service
metadata:
  name: turnstate-dashboard
spec:
  selector: {app: turnstate-dashboard}
  ports:
    - {name: http, port: 8050}
---
# One replica: a store has one writer, and labels are kept in it.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: turnstate-dashboard
spec:
  serviceName: turnstate-dashboard
  replicas: 1
  selector:
    matchLabels: {app: turnstate-dashboard}
  template:
    metadata:
      labels: {app: turnstate-dashboard}
    spec:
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
        - name: dashboard
          image: turnstate
          args: [dashboard]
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
            - {name: TURNSTATE_HOST, value: 0.0.0.0}
            - {name: TURNSTATE_WORKERS, value: "turnstate-worker:9464"}
            - name: TURNSTATE_PASSWORD
              valueFrom:
                secretKeyRef: {name: turnstate-dashboard, key: password}
          ports:
            - {name: http, containerPort: 8050}
          resources:
            requests: {cpu: "1", memory: 1Gi}
            limits: {memory: 3Gi}
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 5
            failureThreshold: 60
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 20
            timeoutSeconds: 5
          readinessProbe:
            httpGet: {path: /healthz, port: http}
            timeoutSeconds: 5
  volumeClaimTemplates:
    - metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 20Gi}
