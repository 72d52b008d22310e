package dev.waybill.orders.product;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.stock.Movement;
import dev.waybill.contracts.stock.Product;
import dev.waybill.orders.search.Query;
import dev.waybill.servicekit.access.Allow;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.paging.PageRequest;
import dev.waybill.servicekit.problem.Refusal;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/products")
@Tag(name = "Products")
class ProductController {

    private final EditProducts edit;
    private final CountStock counts;
    private final Stock stock;
    private final Ledger ledger;

    ProductController(EditProducts edit, CountStock counts, Stock stock, Ledger ledger) {
        this.edit = edit;
        this.counts = counts;
        this.stock = stock;
        this.ledger = ledger;
    }

    /** @param printedArePicked whether the units of printed labels are off the shelf; needed while there are any */
    record ShelfCount(
            @NotNull @Min(0) @Max(StockLevel.MAX_ON_HAND) Long onShelf,
            @Nullable Boolean printedArePicked) {}

    record Adjustment(
            @NotNull @Min(-StockLevel.MAX_ON_HAND) @Max(StockLevel.MAX_ON_HAND)
            Long delta,

            @NotBlank @Size(max = 500) String reason) {}

    @GetMapping
    @Allow({Role.SHOP, Role.WORKER, Role.VIEWER})
    @Operation(summary = "List products by SKU; q holds parts of a SKU, a name or a barcode, in any order")
    Page<Product> listProducts(@RequestParam(defaultValue = "") String q, PageRequest page) {
        Page<StockLevel> found = stock.list(Query.of(q), page);
        return found.map(StockLevel::toContract);
    }

    @GetMapping("/{sku}")
    @Allow({Role.SHOP, Role.WORKER, Role.VIEWER})
    @Operation(summary = "Read a product and its stock")
    Product getProduct(@PathVariable String sku, HttpServletResponse response) {
        return tagged(find(sku), response);
    }

    @PutMapping("/{sku}")
    @Allow(Role.SHOP)
    @Operation(summary = "Add or change a product")
    Product putProduct(
            @PathVariable String sku,
            @Valid @RequestBody ProductRequest product,
            @RequestHeader(name = HttpHeaders.IF_MATCH, required = false) @Nullable String ifMatch,
            Caller caller,
            HttpServletResponse response) {
        String meant = stock.skuMeantBy(sku);
        Sku.faultIn(meant).ifPresent(fault -> {
            throw Refusal.invalid("/sku", fault);
        });
        return tagged(edit.put(product.toEdit(meant), ifMatch, caller), response);
    }

    @PostMapping("/{sku}/adjustments")
    @Allow(Role.SHOP)
    @Operation(summary = "Add units to the stock, or take some out")
    Product adjustStock(@PathVariable String sku, @Valid @RequestBody Adjustment adjustment, Caller caller) {
        return counts.adjust(stock.skuMeantBy(sku), adjustment.delta(), adjustment.reason(), caller)
                .toContract();
    }

    @PostMapping("/{sku}/counts")
    @Allow(Role.SHOP)
    @Operation(summary = "Give the units on the shelf; those in parcels that have not left are added")
    Product countShelf(
            @PathVariable String sku,
            @Valid @RequestBody ShelfCount count,
            @RequestHeader(name = HttpHeaders.IF_MATCH, required = false) @Nullable String ifMatch,
            Caller caller) {
        return counts.count(stock.skuMeantBy(sku), count.onShelf(), count.printedArePicked(), ifMatch, caller)
                .toContract();
    }

    @GetMapping("/{sku}/movements")
    @Allow({Role.SHOP, Role.WORKER, Role.VIEWER})
    @Operation(summary = "List the changes of a product's onHand, newest first")
    Page<Movement> listMovements(@PathVariable String sku, PageRequest page) {
        return ledger.of(find(sku).sku(), page);
    }

    private StockLevel find(String sku) {
        return stock.find(stock.skuMeantBy(sku)).orElseThrow(() -> Refusal.notFound("product " + sku));
    }

    /** Not through a {@code ResponseEntity}, which would answer 304 although what is reserved has changed. */
    private static Product tagged(StockLevel product, HttpServletResponse response) {
        response.setHeader(HttpHeaders.ETAG, ProductTag.of(product));
        return product.toContract();
    }
}
