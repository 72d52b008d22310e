package dev.waybill.sandbox.store;

import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a customer checks out with. Only the lines are required.
 *
 * @param number if not the order's id
 * @param createdAt if not now
 */
public record NewOrder(
        List<Units> lines,
        Payment payment,
        Recipient recipient,
        String shippingMethod,
        String note,
        String currency,
        Set<Trait> traits,
        @Nullable String number,
        @Nullable Instant createdAt) {

    public enum Payment {
        PAID,
        UNPAID,
        CASH_ON_DELIVERY
    }

    public enum Trait {
        /** The customer collects it. */
        PICK_UP,
        /** In WooCommerce, its shipping address is blank. */
        BILLING_ONLY,
        /** Shopify's fraud analysis says to cancel it. */
        HIGH_RISK,
        /** It was paid through Shopify's test gateway. */
        TEST
    }

    public NewOrder {
        if (requireNonNullElse(lines, List.of()).isEmpty()) {
            throw new IllegalArgumentException("An order needs lines.");
        }
        payment = requireNonNullElse(payment, Payment.PAID);
        recipient = requireNonNullElse(recipient, Recipient.ADA);
        shippingMethod = requireNonNullElse(shippingMethod, "Standard");
        note = requireNonNullElse(note, "");
        currency = requireNonNullElse(currency, "USD");
        traits = requireNonNullElse(traits, Set.of());
    }

    /** A paid order for {@link Recipient#ADA}. */
    public static NewOrder of(Units... lines) {
        return new NewOrder(List.of(lines), Payment.PAID, Recipient.ADA, "Standard", "", "USD", Set.of(), null, null);
    }

    public NewOrder payment(Payment payment) {
        return new NewOrder(lines, payment, recipient, shippingMethod, note, currency, traits, number, createdAt);
    }

    public NewOrder to(Recipient recipient) {
        return new NewOrder(lines, payment, recipient, shippingMethod, note, currency, traits, number, createdAt);
    }

    public NewOrder shippingMethod(String shippingMethod) {
        return new NewOrder(lines, payment, recipient, shippingMethod, note, currency, traits, number, createdAt);
    }

    public NewOrder note(String note) {
        return new NewOrder(lines, payment, recipient, shippingMethod, note, currency, traits, number, createdAt);
    }

    public NewOrder currency(String currency) {
        return new NewOrder(lines, payment, recipient, shippingMethod, note, currency, traits, number, createdAt);
    }

    public NewOrder with(Trait... traits) {
        return new NewOrder(
                lines, payment, recipient, shippingMethod, note, currency, Set.of(traits), number, createdAt);
    }

    public NewOrder number(String number) {
        return new NewOrder(lines, payment, recipient, shippingMethod, note, currency, traits, number, createdAt);
    }

    public NewOrder createdAt(Instant createdAt) {
        return new NewOrder(lines, payment, recipient, shippingMethod, note, currency, traits, number, createdAt);
    }
}
