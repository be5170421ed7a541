global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files:
  - alerts.yml

scrape_configs:
  - job_name: turnstate
    # Every worker behind the name: `worker` in Compose, turnstate-worker.NAMESPACE.svc.cluster.local in Kubernetes.
    dns_sd_configs:
      - names: [worker]
        type: A
        port: 9464
        refresh_interval: 15s
