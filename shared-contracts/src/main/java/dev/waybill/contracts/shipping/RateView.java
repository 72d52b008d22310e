package dev.waybill.contracts.shipping;

import dev.waybill.contracts.Money;
import org.jspecify.annotations.Nullable;

/**
 * What one service would cost.
 *
 * @param days how long the parcel takes, where the carrier says
 * @param preferred whether it is the one that Waybill would choose
 * @param overMaxPrice whether a person would have to agree to it
 */
public record RateView(
        String carrier,
        String service,
        Money price,
        @Nullable Integer days,
        boolean preferred,
        boolean overMaxPrice) {}
