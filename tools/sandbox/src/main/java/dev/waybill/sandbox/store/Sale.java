package dev.waybill.sandbox.store;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An order, which each kind of store shows in its own way. */
public record Sale(long id, NewOrder checkout, Status status, List<Line> lines, Trail trail, Times times) {

    public static final BigDecimal SHIPPING = new BigDecimal("5.00");

    /** Named as in WooCommerce. */
    public enum Status {
        PENDING,
        PROCESSING,
        ON_HOLD,
        COMPLETED,
        CANCELLED,
        REFUNDED,
        TRASH,
        DELETED
    }

    public record Times(
            Instant created, Instant changed, @Nullable Instant paid) {}

    public String number() {
        return requireNonNullElse(checkout.number(), String.valueOf(id));
    }

    public boolean has(NewOrder.Trait trait) {
        return checkout.traits().contains(trait);
    }

    public boolean cashOnDelivery() {
        return checkout.payment() == NewOrder.Payment.CASH_ON_DELIVERY;
    }

    /** Before refunds. */
    public BigDecimal total() {
        return lines.stream().map(line -> line.totalOf(line.kept())).reduce(SHIPPING, BigDecimal::add);
    }

    public BigDecimal totalLessRefunds() {
        return trail.refunds().stream().map(Trail.Refund::amount).reduce(total(), BigDecimal::subtract);
    }

    /** The units that were neither removed nor refunded. */
    public int current(Line line) {
        return Math.max(0, line.kept() - trail.refunded(line));
    }

    /** A refund is taken from the units that have not been fulfilled, as long as there are any. */
    public int remaining(Line line) {
        return status == Status.CANCELLED ? 0 : Math.max(0, current(line) - trail.fulfilled(line));
    }

    public boolean fulfilled() {
        return status == Status.COMPLETED
                || (!trail.fulfillments().isEmpty()
                        && lines.stream().noneMatch(line -> line.ships() && remaining(line) > 0));
    }

    /** Completes the order if nothing remains of it. */
    public Sale after(Trail.Fulfillment fulfillment) {
        var after = with(trail.plus(fulfillment));
        return lines.stream().allMatch(line -> after.remaining(line) == 0) ? after.with(Status.COMPLETED) : after;
    }

    public Sale with(Status status) {
        return new Sale(id, checkout, status, lines, trail, times);
    }

    public Sale with(Trail trail) {
        return new Sale(id, checkout, status, lines, trail, times);
    }

    Sale with(List<Line> lines) {
        return new Sale(id, checkout, status, lines, trail, times);
    }

    Sale with(Times times) {
        return new Sale(id, checkout, status, lines, trail, times);
    }

    Sale suspected() {
        var traits = Stream.concat(checkout.traits().stream(), Stream.of(NewOrder.Trait.HIGH_RISK))
                .distinct()
                .toArray(NewOrder.Trait[]::new);
        return new Sale(id, checkout.with(traits), status, lines, trail, times);
    }

    Sale with(Recipient recipient) {
        return new Sale(id, checkout.to(recipient), status, lines, trail, times);
    }
}
