package dev.waybill.orders.intake;

import static java.util.stream.Collectors.toMap;

import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.orders.order.PersonalData;
import dev.waybill.servicekit.idempotency.IdempotencyKeys;
import java.util.List;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** The reply that placed an order is rewritten rather than dropped, because the shop may still repeat its request. */
@Component
class EraseReplies implements PersonalData {
    private final IdempotencyKeys keys;
    private final JsonMapper json;

    EraseReplies(IdempotencyKeys keys, JsonMapper json) {
        this.keys = keys;
        this.json = json;
    }

    @Override
    public void erase(List<OrderSnapshot> erased) {
        keys.rewriteOrders(erased.stream().collect(toMap(OrderSnapshot::id, json::writeValueAsString)));
    }
}
