# What both services share. Each imports this file, and the environment overrides it.
server:
  address: 127.0.0.1
  shutdown: graceful
  tomcat:
    # More threads than requests may wait for a commit, so that reads and refusals still get one.
    threads.max: 400
    # Even an idle connection holds 16 KiB of the heap.
    max-connections: 4096
    accept-count: 1024
    max-keep-alive-requests: -1
    connection-timeout: 20s
    # Only an SMS provider's callbacks are forms. Tomcat sets aside the length that one declares.
    max-http-form-post-size: 64KB
    # A client that is still sending an oversized body gets to read the refusal.
    max-swallow-size: 128MB

spring:
  main.banner-mode: "off"
  lifecycle.timeout-per-shutdown-phase: 20s
  servlet.multipart.enabled: false
  task.scheduling.pool.size: 3
  mvc:
    formcontent.filter.enabled: false
    publish-request-handled-events: false
    servlet.load-on-startup: 1
  web:
    locale: en
    locale-resolver: fixed
  jackson:
    mapper:
      allow-coercion-of-scalars: false
    deserialization:
      fail-on-unknown-properties: true
      fail-on-null-for-primitives: false
      accept-float-as-int: false
    datatype.enum.fail-on-numbers-for-enums: true
    read.strict-duplicate-detection: true
    factory.constraints.read.max-nesting-depth: 64
  datasource:
    hikari:
      maximum-pool-size: 12
      minimum-idle: 2
      connection-timeout: 3000
      validation-timeout: 1000
      # A generic plan that was made for an empty queue or a batch of one would be kept for a full one.
      connection-init-sql: >-
        set plan_cache_mode = force_custom_plan; set jit = off; set idle_in_transaction_session_timeout = '30s'
      data-source-properties:
        ApplicationName: waybill-${spring.application.name}
        connectTimeout: 3
        socketTimeout: 60
        tcpKeepAlive: true
        # The server's details quote rows, and so customers' data.
        logServerErrorDetail: false

# Tomcat would quote a malformed request, with its key and its search words.
logging.level.org.apache.coyote.http11.Http11Processor: warn

management:
  opentelemetry.enabled: false
  observations.enable.tasks.scheduled: false
  metrics.observations.ignored-meters: long_task_timer
  endpoints.web.exposure.include: health, prometheus
  endpoint.health:
    probes.enabled: true
    # The broker is left out: while it is away, the outbox keeps the messages.
    group.readiness.include: readinessState, writableDatabase

springdoc:
  paths-to-match: /api/**
  default-produces-media-type: application/json
  override-with-generic-response: false
  model-converters.java-nullable-property-customizer.enabled: true
  api-docs.enabled: true
  swagger-ui:
    enabled: true
    disable-swagger-default-url: true
    tags-sorter: alpha
