package dev.waybill.peer;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.Customer;
import dev.waybill.contracts.OrderSnapshot;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.NotNull;
import java.math.BigDecimal;
import java.util.List;
import org.springframework.context.annotation.Profile;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Profile("orders")
class OrderController {

    record Product(String name, int weightGrams, long onHand) {}

    record Line(
            @NotBlank String sku,
            @Min(1) int quantity,
            @NotNull BigDecimal unitPrice) {}

    record Request(
            String reference,
            @NotNull @Valid Customer customer,
            @NotNull @Valid Address shipTo,
            @NotBlank String currency,
            @NotEmpty List<@Valid Line> lines) {}

    private final Orders orders;

    OrderController(Orders orders) {
        this.orders = orders;
    }

    @PutMapping("/api/v1/products/{sku}")
    Product stock(@PathVariable String sku, @RequestBody Product product) {
        orders.stock(sku, product);
        return product;
    }

    @PostMapping("/api/v1/orders")
    @ResponseStatus(HttpStatus.CREATED)
    OrderSnapshot place(@Valid @RequestBody Request request) {
        return orders.place(request);
    }
}
