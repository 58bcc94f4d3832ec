# Prometheus alerts for Carteado, scraped under the job name "carteado". docs/operating.md explains the figures.
groups:
  - name: carteado
    rules:
      - alert: CarteadoNodeDown
        expr: up{job="carteado"} == 0
        for: 2m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} does not answer. The other nodes take over its matches."

      - alert: CarteadoDatabaseDown
        expr: carteado_database_up == 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} cannot reach PostgreSQL, and answers 503."

      - alert: CarteadoRequestsFail
        expr: |
          sum(rate(carteado_request_seconds_count{status=~"5..", operation!="getReadiness"}[5m]))
            / sum(rate(carteado_request_seconds_count{operation!="getReadiness"}[5m])) > 0.01
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "{{ $value | humanizePercentage }} of requests fail. The log has each cause at level ERROR."

      - alert: CarteadoMovesAreSlow
        expr: histogram_quantile(0.99, sum by (le) (rate(carteado_request_seconds_bucket{operation="postCommand"}[5m]))) > 0.25
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "The slowest 1% of moves take {{ $value | humanizeDuration }}. Look at PostgreSQL's disk and CPU."

      - alert: CarteadoPoolIsShort
        expr: rate(carteado_pool_wait_seconds_total[5m]) > 1
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "Work on {{ $labels.instance }} queues for connections. If PostgreSQL has room, raise pool_max_conns."

      - alert: CarteadoManyConflicts
        expr: |
          sum(rate(carteado_conflicts_total[5m])) > 1
            and sum(rate(carteado_conflicts_total[5m])) > 0.2 * sum(rate(carteado_request_seconds_count{operation="postCommand"}[5m]))
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "Many moves are decided twice. Nothing is lost; routing a match to one node would save the work."

      - alert: CarteadoOutboxLags
        expr: max(carteado_outbox_lag_seconds) > 60
        for: 2m
        labels: {severity: warning}
        annotations:
          summary: "Messages wait {{ $value | humanizeDuration }} for NATS. Moves are accepted, and notifications are late."

      - alert: CarteadoRelayDown
        expr: carteado_relay_up == 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} cannot publish to NATS. Its streams poll PostgreSQL meanwhile."

      - alert: CarteadoMatchesAreOverdue
        expr: max(carteado_overdue_matches) > 0
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "{{ $value }} matches wait for a deadline or a bot. Look for a long transaction, or add a node."

      - alert: CarteadoChoresFail
        expr: sum(increase(carteado_chores_total{result="failed"}[2m])) > 0
        for: 10m
        labels: {severity: critical}
        annotations:
          summary: "A match keeps failing to wake. The log names it, and `carteado rebuild --check` tests its events."

      - alert: CarteadoMatchDamaged
        expr: sum(increase(carteado_unreadable_matches_total{cause="damaged"}[10m])) > 0
        labels: {severity: warning}
        annotations:
          summary: "A match cannot be replayed. The log names it, and `carteado rebuild` mends it if its events are whole."

      - alert: CarteadoPushFails
        expr: |
          sum by (provider) (rate(carteado_pushes_total{result=~"retry|refused"}[15m]))
            / sum by (provider) (rate(carteado_pushes_total[15m])) > 0.2
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.provider }} turns down {{ $value | humanizePercentage }} of notifications. Check its credentials."

      - alert: CarteadoNearFileLimit
        expr: carteado_streams / on (job, instance) process_max_fds > 0.8
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "Streams take most of {{ $labels.instance }}'s file descriptors. Raise its limit, or add a node."
