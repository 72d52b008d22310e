package dev.waybill.delivery.handling;

import dev.waybill.contracts.Money;
import org.jspecify.annotations.Nullable;

/**
 * The terms on which a label was sold.
 *
 * @param test whether it was under a test key, so that no carrier will take the parcel
 */
public record Sale(String service, Money cost, @Nullable String trackingUrl, boolean test) {}
