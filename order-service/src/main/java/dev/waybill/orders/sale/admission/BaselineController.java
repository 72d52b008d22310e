package dev.waybill.orders.sale.admission;

import dev.waybill.orders.sale.EntryRequest;
import dev.waybill.servicekit.access.Allow;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.idempotency.ChangesNothing;
import io.swagger.v3.oas.annotations.Hidden;
import java.util.UUID;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBooleanProperty;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

/** The yardstick of {@code ./waybill bench sale}: it authenticates, parses an entry and answers, and does no more. */
@RestController
@ConditionalOnBooleanProperty("waybill.bench.baseline")
@Hidden
class BaselineController {

    @PostMapping("/api/v1/sales/{id}/baseline")
    @ChangesNothing
    @Allow(Role.SHOP)
    ResponseEntity<Admitted> answer(@PathVariable UUID id, @RequestBody EntryRequest request) {
        return Admitted.reply(1, request.quantity());
    }
}
