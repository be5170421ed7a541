apiVersion: 1
providers:
  - name: Turnstate
    type: file
    options:
      path: /etc/grafana/dashboards
