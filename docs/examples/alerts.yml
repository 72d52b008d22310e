# Prometheus rules for both services, scraped under the job name "waybill". See operations.md.
# Every instance of a service reports the same totals, so each rule takes the highest for the service.
groups:
  - name: waybill
    rules:
      - alert: WaybillDown
        expr: up{job="waybill"} == 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} does not answer. Check that it and its database run."

      # The disk of a service's working folder, which under the launcher is the home. Watch your own servers' disks there.
      - alert: WaybillDiskLow
        expr: >-
          (disk_free_bytes{job="waybill"} < 10 * 2^30 and disk_free_bytes{job="waybill"} < disk_total_bytes{job="waybill"} / 10)
          or disk_free_bytes{job="waybill"} < 256 * 2^20
        for: 2m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} has {{ $value | humanize1024 }}B of disk left. No order can be taken once it is full."

      - alert: WaybillDatabaseTakesNoWrites
        expr: waybill_database_writable{job="waybill"} == 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "The database of {{ $labels.service }} is away, read-only or out of disk."

      - alert: WaybillFailsRequests
        expr: sum by (service) (rate(http_server_requests_seconds_count{job="waybill", status=~"429|5.."}[5m])) > 0.1
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.service }} answers 429, 500 or 503. Look for overload or a database outage."

      - alert: WaybillTransportDown
        expr: waybill_transport_up{job="waybill"} == 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} cannot reach the broker or the queue table. Orders are taken, and wait."

      - alert: WaybillOutboxStuck
        expr: max by (service) (waybill_outbox_age_seconds{job="waybill"}) > 120
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "Messages wait in the outbox of {{ $labels.service }}. Check the broker for a memory or disk alarm."

      - alert: WaybillMessagesPileUp
        expr: max by (service) (waybill_transport_queued{job="waybill"}) > 10000
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "The other service does not keep up with the messages of {{ $labels.service }}."

      - alert: WaybillOrdersOverdue
        expr: max(waybill_orders_overdue{job="waybill"}) > 0
        for: 10m
        labels: {severity: critical}
        annotations:
          summary: "Delivery has not answered for {{ $value }} orders. Look at its parked messages."

      - alert: WaybillMessagesParked
        expr: max by (service) (waybill_messages_parked{job="waybill"}) > 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value }} messages are parked in {{ $labels.service }}. Replay or discard them."

      - alert: WaybillShipmentsNeedAttention
        expr: max(waybill_shipments_attention{job="waybill"}) > 0
        for: 1h
        labels: {severity: warning}
        annotations:
          summary: "{{ $value }} shipments wait for a person. The dashboard says why."

      - alert: WaybillJobsFailed
        expr: max by (service) (waybill_jobs_depth{job="waybill", status="failed"}) > 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value }} jobs have failed for good in {{ $labels.service }}. Retry or discard them."

      - alert: WaybillJobsWait
        expr: max by (service) (waybill_jobs_age_seconds{job="waybill"}) > 900
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "A job in {{ $labels.service }} has been due for 15 minutes. Check its queue's workers and limit."

      - alert: WaybillSaleWinnersWait
        expr: max(waybill_sales_stream_length{job="waybill"}) > 0
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "A sale has had winners without orders for 15 minutes. Until they have them, only Redis knows of them."

      - alert: WaybillLongTransaction
        expr: max by (service) (waybill_database_transaction_age_seconds{job="waybill"}) > 1800
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "A transaction has been open for half an hour beside {{ $labels.service }}, and holds back the vacuum."

      - alert: WaybillHiddenTransaction
        expr: max by (service) (waybill_database_transactions_hidden{job="waybill"}) > 0
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: "Other users have had transactions open beside {{ $labels.service }} for half an hour. Grant its user pg_read_all_stats to see their age."
