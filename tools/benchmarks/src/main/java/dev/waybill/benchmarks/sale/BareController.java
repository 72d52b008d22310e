package dev.waybill.benchmarks.sale;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.Customer;
import dev.waybill.servicekit.access.Allow;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.idempotency.ChangesNothing;
import java.util.UUID;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

/**
 * The yardstick of the sale benchmark: it authenticates, parses an entry and answers, and does no more. It runs inside
 * the order service, where {@link BareEndpoint} puts it.
 */
@RestController
class BareController {

    record Entry(String buyerId, int quantity, Customer customer, Address shipTo) {}

    record Answer(String status, long position, int quantity) {}

    @PostMapping("/api/v1/sales/{id}/baseline")
    @ChangesNothing
    @Allow(Role.SHOP)
    ResponseEntity<Answer> answer(@PathVariable UUID id, @RequestBody Entry entry) {
        return ResponseEntity.accepted()
                .contentType(MediaType.APPLICATION_JSON)
                .body(new Answer("admitted", 1, entry.quantity()));
    }
}
