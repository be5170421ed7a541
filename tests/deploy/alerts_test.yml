# For `promtool test rules`. Each alert is quiet on healthy series and fires on sick ones.
rule_files: [../../deploy/prometheus/alerts.yml]
evaluation_interval: 1m

tests:
  - interval: 1m
    input_series:
      - {series: 'up{job="turnstate",instance="a"}', values: 1x40}
      - {series: 'turnstate_ready{job="turnstate",instance="a"}', values: 1x10 0x30}
      - {series: 'turnstate_stalled{job="turnstate",instance="a"}', values: 0x10 1x30}
      - {series: 'turnstate_lag{job="turnstate",instance="a",partition="0"}', values: 6000x40}
      - {series: 'turnstate_lag{job="turnstate",instance="b",partition="0"}', values: 6000x40}
      - {series: 'turnstate_lag{job="turnstate",instance="b",partition="1"}', values: 0x10 5000x30}
      - {series: 'turnstate_events_total{job="turnstate",outcome="applied"}', values: 0+900x40}
      - {series: 'turnstate_events_total{job="turnstate",outcome="rejected"}', values: 0+1x15 115+100x25}
      - {series: 'turnstate_lost_offsets_total{job="turnstate",instance="a"}', values: 0x20 1x20}
    promql_expr_test:
      - {expr: ALERTS, eval_time: 10m, exp_samples: []}
    alert_rule_test:
      - alertname: TurnstateDown
        eval_time: 15m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: No worker is ready.}
      - alertname: TurnstateWorkerNotReady
        eval_time: 22m
        exp_alerts:
          - exp_labels: {severity: warning, job: turnstate, instance: a}
            exp_annotations: {summary: "a does not answer, is cut off from Kafka or is still restoring."}
      - alertname: TurnstateStalled
        eval_time: 13m
        exp_alerts:
          - exp_labels: {severity: critical, job: turnstate, instance: a}
            exp_annotations: {summary: "a commits nothing, or needs an operator; its /healthz says which."}
      - alertname: TurnstateLagHigh
        eval_time: 17m
        exp_alerts:
          - exp_labels: {severity: warning, job: turnstate}
            exp_annotations: {summary: 11000 records are waiting.}
      - alertname: TurnstateRejections
        eval_time: 35m
        exp_alerts:
          - exp_labels: {severity: warning, job: turnstate}
            exp_annotations: {summary: "10% of records are rejected; `turnstate rejected` says why."}
      - alertname: TurnstateInputLost
        eval_time: 22m
        exp_alerts:
          - exp_labels: {severity: critical, job: turnstate, instance: a}
            exp_annotations: {summary: Kafka deleted records before a read them.}

  # One worker has lost input before its first scrape. Another restarts after two hours, and loses as much again.
  - interval: 1m
    input_series:
      - {series: 'turnstate_lost_offsets_total{job="turnstate",instance="new"}', values: 7x130}
      - {series: 'turnstate_lost_offsets_total{job="turnstate",instance="again"}', values: 7x130}
      - {series: 'process_start_time_seconds{job="turnstate",instance="again"}', values: 0x119 7200x10}
    alert_rule_test:
      - alertname: TurnstateInputLost
        eval_time: 2m
        exp_alerts:
          - exp_labels: {severity: critical, job: turnstate, instance: new}
            exp_annotations: {summary: Kafka deleted records before new read them.}
          - exp_labels: {severity: critical, job: turnstate, instance: again}
            exp_annotations: {summary: Kafka deleted records before again read them.}
      - {alertname: TurnstateInputLost, eval_time: 100m, exp_alerts: []}
      - alertname: TurnstateInputLost
        eval_time: 125m
        exp_alerts:
          - exp_labels: {severity: critical, job: turnstate, instance: again}
            exp_annotations: {summary: Kafka deleted records before again read them.}

  # Mean confidence drops from 0.95 to 0.8 after three hours. The job with little traffic stays quiet.
  - interval: 1m
    input_series:
      - {series: 'turnstate_confidence_count{job="turnstate"}', values: 0+100x260}
      - {series: 'turnstate_confidence_sum{job="turnstate"}', values: 0+95x180 17180+80x80}
      - {series: 'turnstate_confidence_count{job="quiet"}', values: 0+1x260}
      - {series: 'turnstate_confidence_sum{job="quiet"}', values: 0+0.95x180 171.8+0.8x80}
    alert_rule_test:
      - {alertname: TurnstateConfidenceFalling, eval_time: 180m, exp_alerts: []}
      - alertname: TurnstateConfidenceFalling
        eval_time: 240m
        exp_alerts:
          - exp_labels: {severity: warning, job: turnstate}
            exp_annotations: {summary: New values are less sure than on the day before; look at the review queue.}
