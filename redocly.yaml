# For `redocly lint`, which .ci/run runs. A warning fails it too.
telemetry: off
extends:
  - recommended-strict
rules:
  no-invalid-schema-examples: error
apis:
  order-service:
    root: docs/openapi/order-service.json
  delivery-service:
    root: docs/openapi/delivery-service.json
