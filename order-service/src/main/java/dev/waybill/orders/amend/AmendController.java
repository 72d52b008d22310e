package dev.waybill.orders.amend;

import static org.springframework.http.HttpHeaders.IF_MATCH;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.ParcelLine;
import dev.waybill.contracts.ReceivedLine;
import dev.waybill.orders.intake.OrderCheck;
import dev.waybill.orders.intake.OrderRequest;
import dev.waybill.orders.order.Amendments;
import dev.waybill.orders.order.PostalRules;
import dev.waybill.orders.plan.Units;
import dev.waybill.orders.product.Sku;
import dev.waybill.servicekit.access.Allow;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.problem.FieldErrors;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/orders/{id}")
@Allow(Role.SHOP)
@Tag(name = "Orders")
class AmendController {
    private static final int MAX_LINES = OrderRequest.MAX_LINES;

    record NewLines(@NotEmpty @Size(max = MAX_LINES) List<OrderRequest.@NotNull @Valid Line> lines) {}

    record SplitRequest(
            @NotEmpty @Size(max = MAX_LINES) List<@NotNull @Valid ParcelLine> lines,
            @Nullable Instant shipAfter) {}

    /**
     * What to send again.
     *
     * @param sequence of the parcel to replace; needed where several could be meant
     * @param lines all of that parcel's by default
     */
    record ReshipRequest(
            @NotBlank @Size(max = 500) String reason,
            @Min(1) @Nullable Integer sequence,
            @Size(min = 1, max = MAX_LINES) @Nullable List<@NotNull @Valid ParcelLine> lines,
            @Valid @Nullable Address shipTo) {}

    /** @param label whether to make a label for the customer to send them with */
    record ReturnRequest(
            @NotEmpty @Size(max = MAX_LINES) List<@NotNull @Valid ParcelLine> lines,
            @NotBlank @Size(max = 500) String reason,
            boolean label) {}

    /** For each product that it names, all that has come in so far. */
    record Receipt(@NotEmpty @Size(max = 2 * MAX_LINES) List<@NotNull @Valid ReceivedLine> lines) {}

    private final AmendOrders orders;

    AmendController(AmendOrders orders) {
        this.orders = orders;
    }

    @PostMapping("/cancel")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Cancel what has not left of an order, unless it leaves first")
    OrderSnapshot cancelOrder(
            @PathVariable UUID id,
            @RequestHeader(name = IF_MATCH, required = false) @Nullable String ifMatch,
            Caller caller) {
        return orders.amend(id, ifMatch, "order.cancel", caller, Amendments::cancel);
    }

    @PostMapping("/hold")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Stop an order's parcels until it is released, and keep its stock")
    OrderSnapshot holdOrder(
            @PathVariable UUID id,
            @RequestHeader(name = IF_MATCH, required = false) @Nullable String ifMatch,
            Caller caller) {
        return orders.amend(id, ifMatch, "order.hold", caller, Amendments::hold);
    }

    @PostMapping("/release")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Release an order from its hold")
    OrderSnapshot releaseOrder(
            @PathVariable UUID id,
            @RequestHeader(name = IF_MATCH, required = false) @Nullable String ifMatch,
            Caller caller) {
        return orders.amend(id, ifMatch, "order.release", caller, Amendments::release);
    }

    @PutMapping("/ship-to")
    @Operation(summary = "Correct the address of the parcels that have not left")
    OrderSnapshot correctAddress(
            @PathVariable UUID id,
            @Valid @RequestBody Address given,
            @RequestHeader(name = IF_MATCH, required = false) @Nullable String ifMatch,
            Caller caller) {
        Address address = checked(given, "");
        return orders.amend(id, ifMatch, "order.correct", caller, amend -> amend.correctAddress(address));
    }

    @PutMapping("/lines")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Give all the lines that an order should now hold")
    OrderSnapshot editLines(
            @PathVariable UUID id,
            @Valid @RequestBody NewLines given,
            @RequestHeader(name = IF_MATCH, required = false) @Nullable String ifMatch,
            Caller caller) {
        Set<String> skus = Sku.spellingsOf(
                given.lines().stream().map(OrderRequest.Line::sku).toList());
        return orders.reserve(id, ifMatch, "order.edit", caller, skus, (order, amend, shelf) -> {
            List<OrderRequest.Line> lines =
                    OrderCheck.priced(given.lines(), order.terms().currency());
            amend.edit(shelf.describe(lines, order.planning().wanted().lines()), shelf::spare);
        });
    }

    @PostMapping("/split")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Move some units to a parcel of their own")
    OrderSnapshot splitOrder(
            @PathVariable UUID id,
            @Valid @RequestBody SplitRequest given,
            @RequestHeader(name = IF_MATCH, required = false) @Nullable String ifMatch,
            Caller caller) {
        return orders.amend(
                id, ifMatch, "order.split", caller, amend -> amend.split(Units.of(given.lines()), given.shipAfter()));
    }

    @PostMapping("/reship")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Send a replacement for a lost or broken parcel, which takes stock again")
    OrderSnapshot reship(
            @PathVariable UUID id,
            @Valid @RequestBody ReshipRequest given,
            @RequestHeader(name = IF_MATCH, required = false) @Nullable String ifMatch,
            Caller caller) {
        Address shipTo = given.shipTo() == null ? null : checked(given.shipTo(), "/shipTo");
        Units units = given.lines() == null ? null : Units.of(given.lines());
        return orders.reserve(
                id,
                ifMatch,
                "order.reship",
                caller,
                Set.of(),
                (order, amend, shelf) -> amend.reship(given.reason(), given.sequence(), units, shipTo, shelf::spare));
    }

    @PostMapping("/returns")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Note that delivered units are coming back")
    OrderSnapshot announceReturn(
            @PathVariable UUID id,
            @Valid @RequestBody ReturnRequest given,
            @RequestHeader(name = IF_MATCH, required = false) @Nullable String ifMatch,
            Caller caller) {
        return orders.amend(
                id,
                ifMatch,
                "order.return",
                caller,
                amend -> amend.announceReturn(Units.of(given.lines()), given.reason(), given.label()));
    }

    @PostMapping("/returns/{sequence}/void-label")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Void the label of a return that the customer will not use")
    OrderSnapshot voidReturnLabel(
            @PathVariable UUID id,
            @PathVariable int sequence,
            @RequestHeader(name = IF_MATCH, required = false) @Nullable String ifMatch,
            Caller caller) {
        return orders.amend(id, ifMatch, "order.void_return_label", caller, amend -> amend.voidReturnLabel(sequence));
    }

    @PostMapping("/returns/{sequence}/receive")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Say what has come in of a return, and what of it can be sold again")
    OrderSnapshot receiveReturn(
            @PathVariable UUID id,
            @PathVariable int sequence,
            @Valid @RequestBody Receipt given,
            @RequestHeader(name = IF_MATCH, required = false) @Nullable String ifMatch,
            Caller caller) {
        return orders.amend(
                id, ifMatch, "order.receive", caller, amend -> amend.receiveReturn(sequence, given.lines()));
    }

    private static Address checked(Address given, String pointer) {
        var errors = new FieldErrors();
        Address address = PostalRules.check(given, pointer, errors);
        errors.refuseIfAny();
        return address;
    }
}
