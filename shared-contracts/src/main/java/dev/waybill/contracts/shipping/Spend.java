package dev.waybill.contracts.shipping;

import dev.waybill.contracts.Money;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What postage has cost.
 *
 * @param days oldest first, and only where something was bought
 * @param openRefunds of any day, for each currency
 * @param rejectedRefunds of labels that were bought from {@code from} on, for each currency
 */
public record Spend(
        LocalDate from, LocalDate to, List<Day> days, List<Total> openRefunds, List<Total> rejectedRefunds) {

    /**
     * The labels of one day, method and currency that have not been refunded. So open refunds still count.
     *
     * @param method null for parcels that went by none
     */
    public record Day(LocalDate day, @Nullable String method, long labels, Money cost) {}

    public record Total(long labels, Money cost) {}
}
