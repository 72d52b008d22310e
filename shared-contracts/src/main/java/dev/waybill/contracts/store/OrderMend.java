package dev.waybill.contracts.store;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.Customer;
import jakarta.validation.Valid;
import org.jspecify.annotations.Nullable;

/**
 * The details with which to place an order that is listed as a problem. They stand until the store changes the same field.
 *
 * @param customer null for the store's, like the address
 */
public record OrderMend(
        @Valid @Nullable Customer customer, @Valid @Nullable Address shipTo) {}
