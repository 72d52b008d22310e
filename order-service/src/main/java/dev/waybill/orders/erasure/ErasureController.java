package dev.waybill.orders.erasure;

import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.problem.Refusal;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import java.util.List;
import java.util.UUID;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Orders")
class ErasureController {
    private final EraseCustomers erase;

    ErasureController(EraseCustomers erase) {
        this.erase = erase;
    }

    record Erasure(List<UUID> orderIds) {}

    @PostMapping("/api/v1/erasures")
    @Operation(
            summary = "Erase one customer's personal data from both services",
            description = "409 `order_open` or `sale_open` while it is still needed. Nothing is erased then.")
    Erasure eraseCustomer(@Valid @RequestBody ErasureRequest who, Caller caller) {
        if (who.namesNobody()) {
            throw Refusal.invalid("", "needs an email, a phone or orderIds");
        }
        return new Erasure(erase.erase(who, caller));
    }
}
