# The demo:       docker compose up
# For real use:   WAYBILL_MODE=up docker compose --project-name shop up --detach
# Needs Compose 2.23.1 or later.
#
# `setup` generates the secrets once, and writes the settings that connect the parts into the volume `settings`.
# A variable under a service's `environment` overrides them: see docs/settings.md.
name: waybill-demo

x-logs: &logs
  driver: json-file
  options: {max-size: 10m, max-file: "4"}

x-waybill: &waybill
  build: .
  logging: *logs
  init: true
  restart: unless-stopped
  stop_grace_period: 45s
  volumes: ["settings:/settings:ro"]

x-demo-only: &demo-only
  file: tools/launcher/compose-modes.yml
  service: ${WAYBILL_MODE:-demo}

x-after-setup: &after-setup
  setup: {condition: service_completed_successfully}

x-check: &check
  interval: 5s
  timeout: 5s
  retries: 6
  start_period: 2m

x-jvm: &jvm
  JDK_JAVA_OPTIONS: -Xmx384m -XX:+ExitOnOutOfMemoryError

services:
  setup:
    build: .
    command: [java, -cp, lib/launcher-app.jar, dev.waybill.launcher.command.ComposeSetup, /settings, "${WAYBILL_MODE:-demo}"]
    volumes: ["settings:/settings"]

  postgres:
    image: postgres:18
    restart: unless-stopped
    logging: *logs
    command: [postgres, --max_connections=200, --shared_buffers=256MB, --max_wal_size=4GB, --log_error_verbosity=terse]
    shm_size: 256mb
    environment:
      POSTGRES_USER: waybill
      POSTGRES_PASSWORD_FILE: /settings/postgres-password
    configs:
      - {source: databases, target: /docker-entrypoint-initdb.d/databases.sql}
    volumes: ["settings:/settings:ro", "postgres:/var/lib/postgresql"]
    depends_on: *after-setup
    healthcheck:
      <<: *check
      # Over TCP, on which the server does not listen until its first set-up is done.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=waybill]

  rabbitmq:
    image: rabbitmq:4.2
    restart: unless-stopped
    logging: *logs
    # The node's data is filed under its host name.
    hostname: rabbitmq
    environment:
      RABBITMQ_CONFIG_FILE: /settings/rabbitmq.conf
    volumes: ["settings:/settings:ro", "rabbitmq:/var/lib/rabbitmq"]
    depends_on: *after-setup
    healthcheck:
      <<: *check
      # Not rabbitmq-diagnostics: run as root before the broker, it leaves a cookie that the broker cannot read.
      test: [CMD, bash, -c, "</dev/tcp/127.0.0.1/5672"]

  redis:
    image: valkey/valkey:8.1
    restart: unless-stopped
    logging: *logs
    command: [valkey-server, /settings/redis.conf]
    volumes: ["settings:/settings:ro", "redis:/data"]
    depends_on: *after-setup
    healthcheck:
      <<: *check
      test:
        - CMD-SHELL
        - REDISCLI_AUTH=$$(sed -n 's/^requirepass //p' /settings/redis.conf) valkey-cli ping | grep -q PONG

  order-service:
    <<: *waybill
    command: [java, -jar, lib/order-service-app.jar]
    environment:
      <<: *jvm
      SPRING_CONFIG_ADDITIONAL_LOCATION: file:/settings/order-service.properties
    ports: ["127.0.0.1:8081:8081"]
    depends_on:
      postgres: {condition: service_healthy}
      rabbitmq: {condition: service_started}
      redis: {condition: service_started}
    healthcheck:
      <<: *check
      test: [CMD, curl, --fail, --silent, "http://127.0.0.1:8081/actuator/health/readiness"]

  delivery-service:
    <<: *waybill
    command: [java, -jar, lib/delivery-service-app.jar]
    environment:
      <<: *jvm
      SPRING_CONFIG_ADDITIONAL_LOCATION: file:/settings/delivery-service.properties
    ports: ["127.0.0.1:8082:8082"]
    depends_on:
      postgres: {condition: service_healthy}
      rabbitmq: {condition: service_started}
    healthcheck:
      <<: *check
      test: [CMD, curl, --fail, --silent, "http://127.0.0.1:8082/actuator/health/readiness"]

  dashboard:
    <<: *waybill
    command: [java, -jar, lib/dashboard-app.jar]
    environment:
      <<: *jvm
      SPRING_CONFIG_ADDITIONAL_LOCATION: file:/settings/dashboard.properties
    ports: ["127.0.0.1:8080:8080"]
    depends_on:
      order-service: {condition: service_started}
      delivery-service: {condition: service_started}
    healthcheck:
      <<: *check
      test: [CMD, curl, --fail, --silent, "http://127.0.0.1:8080/actuator/health/readiness"]

  sandbox:
    <<: *waybill
    extends: *demo-only
    command: [sh, -c, ". /settings/sandbox.env && exec java -jar lib/sandbox-app.jar"]
    environment:
      <<: *jvm
      SANDBOX_DATA: /data
    volumes: ["settings:/settings:ro", "sandbox:/data"]
    ports: ["127.0.0.1:8090:8090"]
    depends_on: *after-setup
    healthcheck:
      <<: *check
      test: [CMD, curl, --fail, --silent, "http://127.0.0.1:8090/health"]

  traffic:
    <<: *waybill
    extends: *demo-only
    command: [sh, -c, ". /settings/traffic.env && exec java -Xmx64m -cp lib/launcher-app.jar dev.waybill.launcher.demo.DemoTraffic --open-shop"]
    depends_on:
      order-service: {condition: service_healthy}
      delivery-service: {condition: service_healthy}
      sandbox: {condition: service_healthy}

configs:
  databases:
    content: |
      create database orders;
      create database delivery;

volumes:
  settings:
  postgres:
  rabbitmq:
  redis:
  sandbox:
