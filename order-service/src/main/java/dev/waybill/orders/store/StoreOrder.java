package dev.waybill.orders.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.Customer;
import dev.waybill.servicekit.access.Sha256;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An order as its store has it now. Nothing in it has been checked.
 *
 * @param number as the customer knows it, without a leading {@code #}
 * @param mark a random text that the store gave it, and never changes
 * @param paidAt null if the store does not say
 * @param doubts in the order of their kinds
 * @param shipTo with blanks for what the store lacks; null if it is collected, or otherwise not to be shipped
 * @param note the customer's, for the packer
 * @param instructions for the driver, from a store that asks for them apart
 * @param collect what is to be paid on delivery
 * @param fulfilments those that stand, Waybill's own among them; none from a store that keeps no such records
 */
public record StoreOrder(
        String id,
        String number,
        @Nullable String mark,
        Instant createdAt,
        Instant changedAt,
        @Nullable Instant paidAt,
        State state,
        List<Doubt> doubts,
        Customer customer,
        @Nullable Address shipTo,
        String currency,
        List<Line> lines,
        @Nullable String shippingMethod,
        @Nullable String note,
        @Nullable String instructions,
        @Nullable BigDecimal collect,
        List<Fulfilment> fulfilments) {

    /** The same wherever its store moves, and no other store's order has it. */
    public String fingerprint() {
        return Sha256.hex((id + " " + (mark == null ? createdAt.toString() : mark)).getBytes(UTF_8));
    }

    /** Its doubts as sentences, and empty if there are none. */
    public String doubt() {
        return doubts.stream().map(Doubt::told).collect(joining(" "));
    }

    public enum State {
        /** Not to be shipped before it is paid. */
        UNPAID,
        /** Paid, or to be paid on delivery. Part of it may be fulfilled. */
        READY,
        HELD,
        /** Nothing is left to ship, whoever shipped it. */
        FULFILLED,
        /** Also one that was refunded whole. */
        CANCELLED
    }

    /**
     * One line.
     *
     * @param id the same in every reading
     * @param productId what {@link Storefront#products} knows it by; null if there is no such product
     * @param sku for a product without one, as {@code Sku} names it
     * @param quantity what was ordered, less what was refunded or removed; fulfilled units count, and it may be 0
     * @param total what that quantity costs, after discounts
     * @param ships null where only the catalogue knows, whose SKU then counts too
     */
    public record Line(
            String id,
            @Nullable String productId,
            String sku,
            String name,
            int quantity,
            BigDecimal total,
            @Nullable Boolean ships) {}

    /** Units that were sent, by the id of their line. */
    public record Fulfilment(Set<String> trackingCodes, Map<String, Integer> units) {}
}
