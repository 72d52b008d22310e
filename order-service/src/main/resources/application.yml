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
