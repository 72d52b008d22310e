package dev.waybill.orders.store.review;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.Page;
import dev.waybill.contracts.store.OrderMend;
import dev.waybill.contracts.store.PreviewedOrder;
import dev.waybill.contracts.store.StoreProblem;
import dev.waybill.contracts.store.StoreProblem.Action;
import dev.waybill.orders.store.StoreFailure;
import dev.waybill.orders.store.connection.Connection;
import dev.waybill.orders.store.connection.Connections;
import dev.waybill.orders.store.connection.Problems;
import dev.waybill.orders.store.follow.ReviewOrders;
import dev.waybill.servicekit.access.Allow;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.idempotency.InSteps;
import dev.waybill.servicekit.idempotency.Once;
import dev.waybill.servicekit.paging.PageRequest;
import dev.waybill.servicekit.problem.Refusal;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import java.time.Instant;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/stores/{id}")
@Tag(name = "Stores")
class ReviewController {

    private final Connections connections;
    private final Problems problems;
    private final ReviewOrders review;
    private final SettleProblems settle;

    ReviewController(Connections connections, Problems problems, ReviewOrders review, SettleProblems settle) {
        this.connections = connections;
        this.problems = problems;
        this.review = review;
        this.settle = settle;
    }

    @GetMapping("/preview")
    @Allow(Role.VIEWER)
    @Operation(summary = "List a store's open orders, oldest first, with what a start would do with each")
    Page<PreviewedOrder> previewStore(
            @PathVariable UUID id, @RequestParam(required = false) @Nullable Instant since, PageRequest page) {
        Page<PreviewedOrder> found = asking(() -> review.preview(
                connections.get(id), since, page.after(cursor -> cursor).orElse(null), page.limit()));
        return new Page<>(found.items(), found.next() == null ? null : PageRequest.cursorOf(found.next()));
    }

    @GetMapping("/problems")
    @Allow(Role.VIEWER)
    @Operation(summary = "List what could not be placed, followed or written back, newest first")
    Page<StoreProblem> listStoreProblems(
            @PathVariable UUID id, @RequestParam(required = false) @Nullable UUID orderId, PageRequest page) {
        return problems.list(connections.get(id), orderId, page);
    }

    @GetMapping("/problems/{problemId}")
    @Allow(Role.VIEWER)
    @Operation(summary = "Read a problem")
    StoreProblem getStoreProblem(@PathVariable UUID id, @PathVariable UUID problemId) {
        return problems.get(connections.get(id), problemId);
    }

    @GetMapping("/problems/{problemId}/details")
    @Allow(Role.VIEWER)
    @Operation(summary = "Read the customer and the address of an order that is to be mended, from its store")
    OrderMend getDetailsToMend(@PathVariable UUID id, @PathVariable UUID problemId) {
        Connection store = connections.get(id);
        return asking(() -> review.detailsOf(store, orderToMend(store, problemId)));
    }

    @PostMapping("/problems/{problemId}/mend")
    @InSteps
    @Operation(summary = "Place a listed order, with other details or as it is")
    OrderSnapshot mendStoreProblem(
            @PathVariable UUID id,
            @PathVariable UUID problemId,
            @Valid @RequestBody(required = false) @Nullable OrderMend given,
            Once once,
            Caller caller) {
        Connection store = connections.get(id);
        OrderMend mend = requireNonNullElse(given, new OrderMend(null, null));
        return asking(() -> review.mend(store, settle.allowing(Action.MEND, store, problemId), mend, once, caller));
    }

    @PostMapping("/problems/{problemId}/retry")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Try again now. The problem goes when that has worked.")
    void retryStoreProblem(@PathVariable UUID id, @PathVariable UUID problemId, Caller caller) {
        settle.retry(connections.get(id), problemId, caller);
    }

    @PostMapping("/problems/{problemId}/dismiss")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Take a problem off the list")
    void dismissStoreProblem(@PathVariable UUID id, @PathVariable UUID problemId, Caller caller) {
        settle.dismiss(connections.get(id), problemId, caller);
    }

    private String orderToMend(Connection store, UUID problemId) {
        return requireNonNull(settle.allowing(Action.MEND, store, problemId).storeOrderId());
    }

    private static <T> T asking(Supplier<T> store) {
        try {
            return store.get();
        } catch (StoreFailure failure) {
            throw Refusal.of(HttpStatus.BAD_GATEWAY, "store_failed", failure.why());
        }
    }
}
