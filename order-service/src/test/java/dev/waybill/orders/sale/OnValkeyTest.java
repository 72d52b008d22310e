package dev.waybill.orders.sale;

import dev.waybill.testkit.TestRedis;
import dev.waybill.testkit.TestServers;

class OnValkeyTest extends RedisFaults {

    @Override
    TestRedis redis() {
        return TestServers.valkey();
    }
}
