package dev.waybill.orders.backorder;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.stock.Backorder;
import dev.waybill.servicekit.access.Allow;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.paging.PageRequest;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Products")
class BackorderController {
    private final Backorders backorders;

    BackorderController(Backorders backorders) {
        this.backorders = backorders;
    }

    @GetMapping("/api/v1/backorders")
    @Allow({Role.SHOP, Role.WORKER, Role.VIEWER})
    @Operation(summary = "List the units that orders wait for, by SKU")
    Page<Backorder> listBackorders(PageRequest page) {
        return backorders.byProduct(page);
    }
}
