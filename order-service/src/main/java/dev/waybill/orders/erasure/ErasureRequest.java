package dev.waybill.orders.erasure;

import jakarta.validation.constraints.Email;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Whose details to erase: the customer of every order that any of the fields matches.
 *
 * @param email matched whole, in any letter case
 * @param phone the customer's or the recipient's, matched in any form; without a country code, it is read by each order's country
 */
record ErasureRequest(
        @Email @Size(min = 3, max = 254) @Nullable String email,

        @Size(max = 40) @Pattern(regexp = "\\D*(\\d\\D*){6,}", message = "must have at least six digits") @Nullable
        String phone,

        @Size(max = 1000) @Nullable List<@NotNull UUID> orderIds) {

    boolean namesNobody() {
        return email == null && phone == null && namedOrders().isEmpty();
    }

    List<UUID> namedOrders() {
        return Objects.requireNonNullElse(orderIds, List.of());
    }
}
