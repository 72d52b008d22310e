package dev.waybill.sandbox.store;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** What customers and the shopkeeper do to a store's orders. */
record BackOffice(Store store) {

    Sale place(NewOrder order) {
        var at = requireNonNullElse(order.createdAt(), Instant.now());
        return store.add(
                order,
                order.payment() == NewOrder.Payment.UNPAID ? Sale.Status.PENDING : Sale.Status.PROCESSING,
                order.lines().stream().map(this::newLine).toList(),
                new Sale.Times(at, at, order.payment() == NewOrder.Payment.PAID ? at : null));
    }

    Sale pay(Sale sale) {
        var paid = sale.with(new Sale.Times(sale.times().created(), sale.times().changed(), Instant.now()));
        return sale.status() == Sale.Status.PENDING ? paid.with(Sale.Status.PROCESSING) : paid;
    }

    /** Also brings back an order that was cancelled or trashed. */
    Sale release(Sale sale) {
        return sale.with(
                sale.times().paid() != null || sale.cashOnDelivery() ? Sale.Status.PROCESSING : Sale.Status.PENDING);
    }

    /** Sets the quantity of each product that is named, and leaves the others. */
    Sale edit(Sale sale, List<Units> wanted) {
        var lines = new ArrayList<>(sale.lines());
        for (var units : wanted) {
            lineOf(lines, units)
                    .ifPresentOrElse(
                            line -> lines.set(lines.indexOf(line), line.plus(units.quantity() - sale.current(line))),
                            () -> lines.add(newLine(units)));
        }
        var edited = sale.with(lines);
        boolean reopened = sale.status() == Sale.Status.COMPLETED
                && !sale.trail().fulfillments().isEmpty()
                && lines.stream().anyMatch(line -> edited.remaining(line) > 0);
        return reopened ? release(edited) : edited;
    }

    /** With no units named, everything is refunded, shipping included. */
    Sale refund(Sale sale, List<Units> named) {
        var units = unitsByLine(sale, named, sale::current);
        var amount = named.isEmpty()
                ? sale.totalLessRefunds()
                : sale.lines().stream()
                        .map(line -> line.totalOf(units.getOrDefault(line.id(), 0)))
                        .reduce(BigDecimal.ZERO, BigDecimal::add);
        var refunded =
                sale.with(sale.trail().plus(new Trail.Refund(store.nextDetailId(), units, amount, Instant.now())));
        return named.isEmpty() ? refunded.with(Sale.Status.REFUNDED) : refunded;
    }

    /** With no units named, all that remain are fulfilled. */
    Sale fulfil(Sale sale, List<Units> named) {
        long id = store.nextDetailId();
        var tracking = List.of(new Trail.Tracking("Other", "ELSEWHERE" + id, null));
        return sale.after(new Trail.Fulfillment(id, unitsByLine(sale, named, sale::remaining), tracking, false));
    }

    private Map<Long, Integer> unitsByLine(Sale sale, List<Units> named, Function<Line, Integer> most) {
        var byLine = new LinkedHashMap<Long, Integer>();
        if (named.isEmpty()) {
            sale.lines().stream()
                    .filter(line -> most.apply(line) > 0)
                    .forEach(line -> byLine.put(line.id(), most.apply(line)));
        }
        for (var units : named) {
            var line = lineOf(sale.lines(), units)
                    .filter(found -> most.apply(found) >= units.quantity())
                    .orElseThrow(() -> new IllegalArgumentException(
                            "The order has fewer than %d of %s left.".formatted(units.quantity(), nameOf(units))));
            byLine.put(line.id(), units.quantity());
        }
        return byLine;
    }

    private static Optional<Line> lineOf(List<Line> lines, Units units) {
        return lines.stream()
                .filter(line -> line.kept() > 0 && names(units, line.product()))
                .findFirst();
    }

    private Line newLine(Units units) {
        var product = store.product(units.productId())
                .or(() -> store.products()
                        .filter(candidate -> names(units, candidate))
                        .findFirst())
                .orElseThrow(() -> new IllegalArgumentException("The store does not sell " + nameOf(units) + "."));
        return Line.of(store.nextDetailId(), product, units);
    }

    private static boolean names(Units units, Product product) {
        return units.productId() == product.id()
                || (units.productId() == 0 && product.details().sku().equals(units.sku()));
    }

    private static String nameOf(Units units) {
        return requireNonNullElse(units.sku(), "product " + units.productId());
    }
}
