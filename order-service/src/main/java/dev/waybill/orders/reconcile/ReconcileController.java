package dev.waybill.orders.reconcile;

import dev.waybill.servicekit.access.Caller;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Orders")
class ReconcileController {

    private final ReconcileOrders reconcile;

    ReconcileController(ReconcileOrders reconcile) {
        this.reconcile = reconcile;
    }

    /** @param since also asks about the closed orders that changed at this time or later */
    record ReconcileRequest(@Nullable Instant since) {}

    @PostMapping("/api/v1/reconcile")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(
            summary =
                    "Ask delivery about every open order; with since, in the body or the query, about closed ones too")
    void reconcile(
            @RequestBody(required = false) @Nullable ReconcileRequest body,
            @RequestParam(required = false) @Nullable Instant since,
            Caller caller) {
        reconcile.start(body != null && body.since() != null ? body.since() : since, caller);
    }
}
