package dev.waybill.orders.order;

import dev.waybill.contracts.Customer;
import dev.waybill.contracts.Money;
import dev.waybill.contracts.OrderSource;
import dev.waybill.orders.phone.PhoneNumbers;
import dev.waybill.orders.plan.Collecting;
import dev.waybill.orders.plan.Plan;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Who ordered, and on which terms. No parcel's move changes it.
 *
 * @param fingerprint of the request; kept with a reference, to tell its repeat from a conflict
 * @param waitForStock whether missing units are waited for, instead of refused
 * @param phoneNumber the customer's phone in E.164. Once it has been read it stays, so that an address in another
 *     country does not make it a stranger's.
 */
public record OrderTerms(
        UUID id,
        @Nullable String reference,
        @Nullable String fingerprint,
        Customer customer,
        String currency,
        boolean express,
        boolean waitForStock,
        @Nullable Instant shipAfter,
        @Nullable Instant holdUntil,
        @Nullable UUID saleId,
        String placedBy,
        Instant createdAt,
        @Nullable String traceparent,
        @Nullable Instant erasedAt,
        Particulars particulars,
        @Nullable OrderSource source,
        @Nullable String phoneNumber) {

    /** Stands in {@code placedBy} of an order that was rebuilt from its parcels. */
    public static final String RESTORE = "restore";

    /** With the phone as that country has it, unless it has been read before. */
    OrderTerms readIn(String country) {
        String typed = customer.phone();
        return phoneNumber != null || typed == null
                ? this
                : with(customer, PhoneNumbers.normalise(typed, country).orElse(null), particulars, source, erasedAt);
    }

    /** What is to be paid at the door, by the sequence of each parcel that is still at the shop. */
    Map<Integer, Money> collectedWith(Plan plan) {
        return particulars.collect()
                ? Collecting.of(
                        plan, new BigDecimal(Objects.requireNonNullElse(particulars.collectExtra(), "0")), currency)
                : Map.of();
    }

    OrderTerms restated(Customer who, Particulars said) {
        return with(who, Objects.equals(who.phone(), customer.phone()) ? phoneNumber : null, said, source, erasedAt);
    }

    OrderTerms from(@Nullable OrderSource store) {
        return with(customer, phoneNumber, particulars, store, erasedAt);
    }

    OrderTerms erased(Instant now) {
        return with(Customer.ERASED, null, particulars.erased(), source, now);
    }

    private OrderTerms with(
            Customer who,
            @Nullable String number,
            Particulars said,
            @Nullable OrderSource store,
            @Nullable Instant erased) {
        return new OrderTerms(
                id,
                reference,
                fingerprint,
                who,
                currency,
                express,
                waitForStock,
                shipAfter,
                holdUntil,
                saleId,
                placedBy,
                createdAt,
                erased == null ? traceparent : null,
                erased,
                said,
                store,
                number);
    }
}
