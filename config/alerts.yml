# Example alert rules for Prometheus. They take the scrape job to be called "encan". See docs/operations.md.
groups:
  - name: encan
    rules:
      - alert: EncanDown
        expr: up{job="encan"} == 0
        for: 1m
        labels: { severity: critical }
        annotations: { summary: "{{ $labels.instance }} does not answer. Sales that end meanwhile will be extended." }
      - alert: EncanCommitsFail
        expr: increase(encan_failed_commits_total[5m]) > 0
        labels: { severity: critical }
        annotations: { summary: "{{ $labels.instance }} could not store bids. Look at the database." }
      - alert: EncanServerErrors
        expr: sum by (instance) (rate(encan_http_errors_total{status=~"5.."}[5m])) / sum by (instance) (rate(encan_http_requests_total[5m])) > 0.01
        for: 5m
        labels: { severity: critical }
        annotations: { summary: "Over 1 % of the requests to {{ $labels.instance }} fail. The causes are in its log." }
      - alert: EncanSlowCommits
        expr: histogram_quantile(0.99, rate(encan_commit_seconds_bucket[5m])) > 0.1
        for: 5m
        labels: { severity: warning }
        annotations: { summary: "Bids on {{ $labels.instance }} wait over 100 ms for the disk." }
      - alert: EncanConnectionsRefused
        expr: increase(encan_refused_connections_total[5m]) > 0
        labels: { severity: warning }
        annotations: { summary: "{{ $labels.instance }} has turned visitors away at the limit {{ $labels.limit }}." }
      # Every node reports the whole store's jobs, so these take the highest.
      - alert: EncanMailWaiting
        expr: max(min_over_time(encan_mails_waiting[15m])) > 0
        for: 5m
        labels: { severity: warning }
        annotations: { summary: "Mail has been waiting for a quarter of an hour. Look at the mail server." }
      - alert: EncanJobsFailing
        expr: max(encan_jobs_failing) > 0
        for: 30m
        labels: { severity: warning }
        annotations: { summary: "Jobs keep failing. Their errors are at /administration/taches." }
      - alert: EncanJobsGivenUp
        expr: max(encan_jobs_given_up) > 0
        labels: { severity: warning }
        annotations: { summary: "Jobs wait for an administrator at /administration/taches." }
      - alert: EncanCertificateRunningOut
        expr: encan_tls_certificate_expiry_seconds - time() < 7 * 86400
        labels: { severity: warning }
        annotations: { summary: "The certificate of {{ $labels.instance }} expires within a week." }
