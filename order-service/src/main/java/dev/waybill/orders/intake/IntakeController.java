package dev.waybill.orders.intake;

import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.servicekit.access.Allow;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.idempotency.Once;
import dev.waybill.servicekit.shortcut.Shortcut;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import java.util.List;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping(IntakeController.PATH)
@Allow(Role.SHOP)
@Tag(name = "Orders")
class IntakeController implements Shortcut.Source {
    static final String PATH = "/api/v1/orders";

    private final OrderIntake intake;

    IntakeController(OrderIntake intake) {
        this.intake = intake;
    }

    @PostMapping
    @Operation(summary = "Place an order")
    @ApiResponse(responseCode = "201", description = "Placed")
    @ApiResponse(responseCode = "200", description = "Placed before, under this reference and with this content")
    ResponseEntity<OrderSnapshot> placeOrder(@RequestBody OrderRequest request, Once once, Caller caller) {
        return reply(intake.take(request, caller, once.name()));
    }

    @Override
    public List<Shortcut<?>> shortcuts() {
        return List.of(new Shortcut<>(
                PATH,
                Role.SHOP,
                OrderRequest.class,
                call -> reply(intake.take(call.body(), call.caller(), call.key()))));
    }

    private static ResponseEntity<OrderSnapshot> reply(Placed placed) {
        return ResponseEntity.status(placed.httpStatus())
                .header(HttpHeaders.LOCATION, placed.location())
                .contentType(MediaType.APPLICATION_JSON)
                .body(placed.order());
    }

    @PostMapping("/batch")
    @Operation(summary = "Place up to 1,000 orders, each with its own result")
    BatchReply placeOrders(@Valid @RequestBody OrderBatch batch, Once once, Caller caller) {
        var verdicts = intake.takeAll(batch.orders(), caller, once.name());
        return new BatchReply(verdicts.stream().map(BatchReply.Item::of).toList());
    }
}
