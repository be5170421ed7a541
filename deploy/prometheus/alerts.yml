groups:
  - name: turnstate
    rules:
      - alert: TurnstateDown
        expr: absent(turnstate_ready == 1)
        for: 3m
        labels: {severity: critical}
        annotations:
          summary: No worker is ready.

      - alert: TurnstateWorkerNotReady
        expr: up{job="turnstate"} == 0 or turnstate_ready == 0
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} does not answer, is cut off from Kafka or is still restoring."

      - alert: TurnstateStalled
        expr: turnstate_stalled == 1
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} commits nothing, or needs an operator; its /healthz says which."

      - alert: TurnstateLagHigh
        # Two workers can report a partition while it moves.
        expr: sum by (job) (max by (job, partition) (turnstate_lag)) > 10000
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value }} records are waiting."

      - alert: TurnstateRejections
        expr: >
          sum by (job) (rate(turnstate_events_total{outcome="rejected"}[5m]))
          / sum by (job) (rate(turnstate_events_total[5m])) > 0.01
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value | humanizePercentage }} of records are rejected; `turnstate rejected` says why."

      - alert: TurnstateConfidenceFalling
        expr: >
          sum by (job) (rate(turnstate_confidence_sum[1d] offset 1h))
          / sum by (job) (rate(turnstate_confidence_count[1d] offset 1h))
          - sum by (job) (rate(turnstate_confidence_sum[1h])) / sum by (job) (rate(turnstate_confidence_count[1h]))
          > 0.05
          and sum by (job) (increase(turnstate_confidence_count[1h])) >= 200
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: New values are less sure than on the day before; look at the review queue.

      - alert: TurnstateInputLost
        # A loss is mostly found at start-up, so the count is above zero by the first scrape and shows no increase.
        expr: >
          increase(turnstate_lost_offsets_total[1h]) > 0
          or (turnstate_lost_offsets_total > 0 unless turnstate_lost_offsets_total offset 1h)
          or (turnstate_lost_offsets_total > 0 and time() - process_start_time_seconds < 3600)
        labels: {severity: critical}
        annotations:
          summary: "Kafka deleted records before {{ $labels.instance }} read them."
