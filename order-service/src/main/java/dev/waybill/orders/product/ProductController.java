package dev.waybill.orders.product;

import dev.waybill.contracts.Page;
import dev.waybill.servicekit.access.Allow;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.paging.PageRequest;
import dev.waybill.servicekit.problem.Refusal;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/products")
@Tag(name = "Products")
class ProductController {

    private final EditProducts edit;
    private final Stock stock;

    ProductController(EditProducts edit, Stock stock) {
        this.edit = edit;
        this.stock = stock;
    }

    record Adjustment(
            @NotNull @Min(-StockLevel.MAX_ON_HAND) @Max(StockLevel.MAX_ON_HAND)
            Long delta,

            @NotBlank @Size(max = 500) String reason) {}

    @GetMapping
    @Allow({Role.SHOP, Role.WORKER, Role.VIEWER})
    @Operation(summary = "List products by SKU; q is part of a SKU or a name")
    Page<StockLevel> listProducts(@RequestParam(defaultValue = "") String q, PageRequest page) {
        return stock.list(q, page);
    }

    @GetMapping("/{sku}")
    @Allow({Role.SHOP, Role.WORKER, Role.VIEWER})
    @Operation(summary = "Read a product and its stock")
    StockLevel getProduct(@PathVariable String sku) {
        return stock.find(sku).orElseThrow(() -> Refusal.notFound("product " + sku));
    }

    @PutMapping("/{sku}")
    @Allow(Role.SHOP)
    @Operation(summary = "Add or change a product")
    StockLevel putProduct(@PathVariable String sku, @Valid @RequestBody ProductRequest product, Caller caller) {
        Sku.faultIn(sku).ifPresent(fault -> {
            throw Refusal.invalid("/sku", fault);
        });
        return edit.put(product.toEdit(sku), caller);
    }

    @PostMapping("/{sku}/adjustments")
    @Allow(Role.SHOP)
    @Operation(summary = "Add units to the stock, or take some out")
    StockLevel adjustStock(@PathVariable String sku, @Valid @RequestBody Adjustment adjustment, Caller caller) {
        return edit.adjust(sku, adjustment.delta(), adjustment.reason(), caller);
    }
}
