server.port: 8082

spring:
  application.name: delivery-service
  config.import: classpath:waybill-defaults.yml
  flyway.locations: classpath:db/delivery
  jpa.open-in-view: false
