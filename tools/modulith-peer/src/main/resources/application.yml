spring:
  main.banner-mode: "off"
  sql.init.mode: always
  jackson.deserialization.fail-on-null-for-primitives: false
  # The listeners take lists, which hold one message unless the batch size is raised.
  rabbitmq.listener.simple.consumer-batch-enabled: true
---
spring.config.activate.on-profile: orders
peer:
  sends-to: ${peer.name}.orders
  reads-from: ${peer.name}.shipments
---
spring.config.activate.on-profile: delivery
peer:
  sends-to: ${peer.name}.shipments
  reads-from: ${peer.name}.orders
---
spring.config.activate.on-profile: tuned
server.tomcat.max-keep-alive-requests: -1
spring:
  modulith.events.completion-mode: delete
  mvc:
    formcontent.filter.enabled: false
    publish-request-handled-events: false
  task.execution.pool.core-size: 16
  datasource.hikari:
    maximum-pool-size: 24
    # The registry's table is nearly empty when it is planned for, and full of dead rows when it is read.
    connection-init-sql: set enable_seqscan = off
  rabbitmq:
    cache.channel.size: 32
    listener.simple:
      batch-size: 250
      prefetch: 500
