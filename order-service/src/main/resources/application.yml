server.port: 8081

spring:
  application.name: order-service
  config.import: classpath:waybill-defaults.yml
  flyway.locations: classpath:db/order
  jpa:
    open-in-view: false
    properties.hibernate:
      jdbc.batch_size: 500
      order_inserts: true
      order_updates: true
  # The sales bring the Redis client in when they need it. Its outage is theirs alone, so it is no part of the health.
  autoconfigure.exclude:
    - org.springframework.boot.data.redis.autoconfigure.DataRedisAutoConfiguration
    - org.springframework.boot.data.redis.autoconfigure.DataRedisReactiveAutoConfiguration
    - org.springframework.boot.data.redis.autoconfigure.DataRedisRepositoriesAutoConfiguration
    - org.springframework.boot.data.redis.autoconfigure.health.DataRedisHealthContributorAutoConfiguration
    - org.springframework.boot.data.redis.autoconfigure.health.DataRedisReactiveHealthContributorAutoConfiguration
    - org.springframework.boot.data.redis.autoconfigure.observation.LettuceObservationAutoConfiguration
  data.redis:
    timeout: 1500ms
    connect-timeout: 1500ms

waybill.sales.consumer: ${HOSTNAME:localhost}:${server.port}
