package dev.waybill.orders.order;

import jakarta.validation.constraints.Email;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Whose details to erase: the customer of every order that any of the fields matches.
 *
 * @param email matched whole, in any letter case
 * @param phone matched by all of its digits, however they are grouped
 */
record ErasureRequest(
        @Email @Size(min = 3, max = 254) @Nullable String email,

        @Size(max = 40) @Pattern(regexp = "\\D*(\\d\\D*){6,}", message = "must have at least six digits") @Nullable
        String phone,

        @Size(max = 1000) @Nullable List<@NotNull UUID> orderIds) {

    boolean namesNobody() {
        return contacts().isEmpty() && namedOrders().isEmpty();
    }

    List<UUID> namedOrders() {
        return Objects.requireNonNullElse(orderIds, List.of());
    }

    List<String> contacts() {
        return Stream.of(email, phone).filter(Objects::nonNull).toList();
    }

    List<String> searchTerms() {
        return Stream.of(email, digitsOf(phone)).filter(Objects::nonNull).toList();
    }

    boolean placed(OrderTerms order) {
        return namedOrders().contains(order.id())
                || (email != null && email.equalsIgnoreCase(order.customer().email()))
                || (phone != null
                        && Objects.equals(
                                digitsOf(phone), digitsOf(order.customer().phone())));
    }

    private static @Nullable String digitsOf(@Nullable String number) {
        return number == null ? null : SearchIndex.digitsOf(number);
    }
}
