package dev.waybill.orders.sale;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.sale.Sale;
import dev.waybill.servicekit.access.Allow;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.idempotency.InSteps;
import dev.waybill.servicekit.idempotency.Once;
import dev.waybill.servicekit.paging.PageRequest;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import java.net.URI;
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
@RequestMapping("/api/v1/sales")
@Allow({Role.SHOP, Role.VIEWER})
@Tag(name = "Sales")
class SaleController {

    private final EditSales edit;
    private final Sales sales;
    private final SaleKeeper keeper;
    private final SaleViews views;

    SaleController(EditSales edit, Sales sales, SaleKeeper keeper, SaleViews views) {
        this.edit = edit;
        this.sales = sales;
        this.keeper = keeper;
        this.views = views;
    }

    @PostMapping
    @InSteps
    @Allow(Role.SHOP)
    @Operation(summary = "Create a sale, which sets its units aside from stock")
    @ApiResponse(responseCode = "201", description = "Created")
    ResponseEntity<Sale> createSale(@Valid @RequestBody SaleRequest request, Once once, Caller caller) {
        UUID id = once.commit(UUID.class, () -> edit.create(request, caller));
        keeper.keepNow(id);
        return ResponseEntity.created(URI.create("/api/v1/sales/" + id)).body(getSale(id));
    }

    @GetMapping
    @Operation(summary = "List sales, newest first")
    Page<Sale> listSales(@RequestParam(required = false) @Nullable String sku, PageRequest page) {
        return views.of(sales.newestFirst(sku, page));
    }

    @GetMapping("/{id}")
    @Operation(summary = "Read a sale and its live counts")
    Sale getSale(@PathVariable UUID id) {
        return views.of(sales.get(id));
    }

    @PostMapping("/{id}/end")
    @InSteps
    @Allow(Role.SHOP)
    @Operation(summary = "End a sale now; what is unsold goes back to stock")
    Sale endSale(@PathVariable UUID id, Caller caller) {
        edit.end(id, caller);
        keeper.keepNow(id);
        return getSale(id);
    }
}
