# Three nodes, with PostgreSQL, NATS, S3-compatible storage and nginx, on one machine. The nodes get their
# certificate from Let's Encrypt, and nginx only passes bytes. Put the variables below in config/.env. Then:
#
#   docker compose --file config/compose.yaml up --detach --build
#   docker compose --file config/compose.yaml exec node1 encan admin create --email you@example.org

name: encan

x-node: &node
  # With no image named, each service gets its own. Compose fails when several build the same one.
  build: ..
  restart: unless-stopped
  ulimits:
    nofile: 262144
  depends_on:
    postgres:
      condition: service_healthy
    bucket:
      condition: service_completed_successfully
  environment:
    ENCAN_TLS__DOMAINS: '["${DOMAIN:?such as encheres.example.org}"]'
    ENCAN_TLS__ACCEPT_TERMS: ${ACCEPT_TERMS:?true, once you have read https://letsencrypt.org/repository/}
    ENCAN_TLS__REDIRECT_LISTEN: ""
    ENCAN_SERVER__PUBLIC_URL: https://${DOMAIN}
    ENCAN_SERVER__PROXY_PROTOCOL: "true"
    ENCAN_SERVER__TRUSTED_PROXIES: '["172.28.0.2/32"]'
    ENCAN_AUTH__SECRET: ${AUTH_SECRET:?32 characters or more}
    ENCAN_STORAGE__DATABASE_URL: postgres://encan:${POSTGRES_PASSWORD:?letters and digits}@postgres/encan
    ENCAN_STORAGE__FILES_URL: s3://encan
    ENCAN_STORAGE__S3_ENDPOINT: http://files:8333
    ENCAN_STORAGE__S3_ACCESS_KEY_ID: encan
    ENCAN_STORAGE__S3_SECRET_ACCESS_KEY: ${S3_SECRET:?letters and digits}
    ENCAN_CLUSTER__NATS_URL: nats://nats:4222
    ENCAN_MAIL__SMTP_URL: ${SMTP_URL:?such as smtps://user:password@host}
    ENCAN_MAIL__FROM: ${MAIL_FROM:?such as no-reply@example.org}
    ENCAN_LOG__FORMAT: json

services:
  node1: *node
  node2: *node
  node3: *node

  proxy:
    image: nginx:1.28
    restart: unless-stopped
    depends_on: [node1, node2, node3]
    ports: ["80:80", "443:443"]
    ulimits:
      nofile: 262144
    # A watcher takes a port, and the default leaves 28,000 for each node.
    sysctls:
      net.ipv4.ip_local_port_range: 1024 65535
    volumes: ["./nginx-tcp.conf:/etc/encan/nginx-tcp.conf:ro"]
    # The example, with these three nodes in place of its one. They are looked up again, as a new container has a new address.
    command:
      - sh
      - -c
      - >-
        sed -E 's/server 127.0.0.1(:8080.*);/resolver 127.0.0.11 valid=2s; server node1\1 resolve; server node2\1 resolve; server node3\1 resolve;/'
        /etc/encan/nginx-tcp.conf > /tmp/nginx.conf
        && exec nginx -c /tmp/nginx.conf -g 'daemon off;'
    networks:
      default:
        ipv4_address: 172.28.0.2

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: encan
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "encan"]
      interval: 2s
      retries: 30

  nats:
    image: nats:2
    restart: unless-stopped

  files:
    image: chrislusf/seaweedfs
    restart: unless-stopped
    command: server -dir=/data -s3
    environment:
      AWS_ACCESS_KEY_ID: encan
      AWS_SECRET_ACCESS_KEY: ${S3_SECRET}
    volumes: ["files:/data"]
    healthcheck:
      test: ["CMD", "wget", "--quiet", "--spider", "http://127.0.0.1:8333/healthz"]
      interval: 2s
      retries: 30

  bucket:
    image: chrislusf/seaweedfs
    depends_on:
      files:
        condition: service_healthy
    entrypoint: ["sh", "-c", "echo 's3.bucket.create -name encan' | weed shell -master=files:9333 || true"]

volumes:
  database:
  files:

networks:
  default:
    ipam:
      config:
        - subnet: 172.28.0.0/24
          ip_range: 172.28.0.128/25
