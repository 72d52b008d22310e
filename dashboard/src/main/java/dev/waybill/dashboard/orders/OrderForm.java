package dev.waybill.dashboard.orders;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.waybill.contracts.Address;
import dev.waybill.contracts.Customer;
import dev.waybill.dashboard.page.TypedTime;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.format.annotation.DateTimeFormat;

/** A new order as it is typed. The order service checks it, and its pointers match these fields' names. */
record OrderForm(
        @Nullable String reference,
        Customer customer,
        Address shipTo,
        @Nullable String currency,
        List<Line> lines,
        boolean express,
        boolean waitForStock,

        @DateTimeFormat(iso = DateTimeFormat.ISO.DATE_TIME) @Nullable
        LocalDateTime shipAfter,

        @DateTimeFormat(iso = DateTimeFormat.ISO.DATE_TIME) @Nullable
        LocalDateTime holdUntil,

        @Nullable String shippingMethod,
        @Nullable String note,
        @Nullable String instructions,
        boolean collect,
        @Nullable String collectExtra) {

    record Line(
            @Nullable String sku,
            @Nullable Integer quantity,
            @Nullable String unitPrice,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String total) {}

    record Request(
            @Nullable String reference,
            Customer customer,
            Address shipTo,
            @Nullable String currency,
            List<Line> lines,
            boolean express,
            boolean waitForStock,
            @Nullable Instant shipAfter,
            @Nullable Instant holdUntil,
            @Nullable String shippingMethod,
            @Nullable String note,
            @Nullable String instructions,
            boolean collect,
            @Nullable String collectExtra) {}

    Request in(ZoneId zone) {
        return new Request(
                reference,
                customer,
                shipTo,
                currency,
                lines,
                express,
                waitForStock,
                TypedTime.in(zone, shipAfter),
                TypedTime.in(zone, holdUntil),
                shippingMethod,
                note,
                instructions,
                collect,
                collectExtra);
    }
}
