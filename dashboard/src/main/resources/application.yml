server:
  address: 127.0.0.1
  port: 8080
  shutdown: graceful
  compression.enabled: true
  forward-headers-strategy: native
  tomcat:
    # Whose X-Forwarded-For and X-Forwarded-Proto are believed. The limits on log-ins and visits go by that address.
    remoteip.internal-proxies: 127.0.0.0/8, ::1/128
    use-relative-redirects: true
    # The log-in takes a form from anybody, and Tomcat sets aside the length that it declares, on every thread.
    max-http-form-post-size: 256KB
    max-connections: 2048
    connection-timeout: 20s
    # A browser that is still sending an oversized file gets to read the refusal.
    max-swallow-size: 128MB
  servlet.session:
    timeout: 8h
    tracking-modes: cookie
    cookie:
      # Cookies ignore ports, so two installations on one host would log each other out.
      name: waybill-session-${server.port}
      same-site: lax

spring:
  application.name: dashboard
  main.banner-mode: "off"
  lifecycle.timeout-per-shutdown-phase: 5s
  jackson.deserialization.fail-on-null-for-primitives: false
  servlet.multipart:
    max-file-size: 100MB
    max-request-size: 101MB
    resolve-lazily: true
  mvc:
    static-path-pattern: /assets/**
    servlet.load-on-startup: 1
  # A page is made whole before it is sent, so a failure never leaves half of one.
  thymeleaf.servlet.produce-partial-output-while-processing: false
  web.resources:
    cache.cachecontrol.max-age: 365d
    chain.strategy.content.enabled: true

management:
  endpoints.web.exposure.include: health
  endpoint.health.probes.enabled: true

waybill.dashboard:
  order-url: http://localhost:8081
  delivery-url: http://localhost:8082
