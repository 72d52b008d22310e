# What each WAYBILL_MODE makes of the containers in docker-compose.yml that only the demo needs.
services:
  demo:
    init: true
  up:
    # Nothing asks for this profile, so they are left out.
    profiles: [left-out]
