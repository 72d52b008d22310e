package dev.waybill.orders.sale.admission;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.sale.SaleEntry;
import dev.waybill.orders.sale.Admission;
import dev.waybill.orders.sale.Attempt;
import dev.waybill.orders.sale.Entries;
import dev.waybill.orders.sale.EntryRequest;
import dev.waybill.orders.sale.Sales;
import dev.waybill.servicekit.access.Allow;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.idempotency.SafeToRepeat;
import dev.waybill.servicekit.paging.PageRequest;
import dev.waybill.servicekit.problem.Refusal;
import dev.waybill.servicekit.shortcut.Shortcut;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping(EntryController.PATH)
@Allow({Role.SHOP, Role.VIEWER})
@Tag(name = "Sales")
class EntryController implements Shortcut.Source {

    static final String PATH = "/api/v1/sales/{id}/entries";

    private final Sales sales;
    private final Entries entries;
    private final EntryCheck check;
    private final Admission admission;

    EntryController(Sales sales, Entries entries, EntryCheck check, Admission admission) {
        this.sales = sales;
        this.entries = entries;
        this.check = check;
        this.admission = admission;
    }

    @PostMapping
    @SafeToRepeat
    @Allow(Role.SHOP)
    @Operation(summary = "Enter a buyer; a repeat gets the same answer")
    @ApiResponse(
            responseCode = "202",
            description = "Admitted",
            content = @Content(schema = @Schema(implementation = Admitted.class)))
    ResponseEntity<?> enterSale(@PathVariable UUID id, @RequestBody EntryRequest request) {
        check.check(sales.termsOf(id), request);
        // Most of a crowd loses. Returning their refusal costs far less than throwing it.
        return admission
                .admit(new Attempt(id, request, null))
                .<ResponseEntity<?>>fold(
                        entry -> Admitted.reply(entry.position(), entry.quantity()), Refusal::toResponse);
    }

    @Override
    public List<Shortcut<?>> shortcuts() {
        return List.of(new Shortcut<>(PATH, Role.SHOP, EntryRequest.class, this::enterWithoutAKey));
    }

    private @Nullable ResponseEntity<?> enterWithoutAKey(Shortcut.Call<EntryRequest> call) {
        UUID id;
        try {
            id = UUID.fromString(call.variable());
        } catch (IllegalArgumentException noId) {
            return null;
        }
        return call.key() == null ? enterSale(id, call.body()) : null;
    }

    @GetMapping("/{buyerId}")
    @Operation(summary = "Read what became of a buyer who was admitted")
    SaleEntry getSaleEntry(@PathVariable UUID id, @PathVariable String buyerId) {
        return admission
                .find(new Entries.Key(sales.termsOf(id).id(), buyerId))
                .orElseThrow(() -> Refusal.notFound("entry of this buyer in sale " + id));
    }

    @GetMapping
    @Operation(summary = "List the winners in order, or the buyers who were admitted and then rejected")
    Page<SaleEntry> listSaleEntries(
            @PathVariable UUID id, @RequestParam(defaultValue = "false") boolean rejected, PageRequest page) {
        long after = page.after(Long::parseUnsignedLong).orElse(0L);
        UUID known = sales.termsOf(id).id();
        List<SaleEntry> found = rejected
                ? entries.after(known, after, Entries.Kind.REJECTED, page.fetchSize())
                : winners(known, after, page.fetchSize());
        return page.page(found, SaleEntry::position);
    }

    private List<SaleEntry> winners(UUID id, long after, int limit) {
        List<SaleEntry> winners = new ArrayList<>(entries.after(id, after, Entries.Kind.WINNERS, limit));
        if (winners.size() < limit) {
            long last =
                    winners.isEmpty() ? after : winners.get(winners.size() - 1).position();
            winners.addAll(admission.waitingAfter(id, last, limit - winners.size()));
        }
        return winners;
    }
}
