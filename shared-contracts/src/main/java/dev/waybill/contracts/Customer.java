package dev.waybill.contracts;

import jakarta.validation.constraints.Email;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import org.jspecify.annotations.Nullable;

/**
 * Who placed an order.
 *
 * @param smsUpdates whether they agreed to text messages
 */
public record Customer(
        @NotBlank @Size(max = 200) String name,
        @Email @Size(max = 254) @Nullable String email,
        @Size(max = 40) @Nullable String phone,
        boolean smsUpdates) {

    public static final Customer ERASED = new Customer("Erased", null, null, false);
}
