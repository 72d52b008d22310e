package dev.waybill.orders.reconcile;

import dev.waybill.contracts.Customer;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.ParcelLine;
import dev.waybill.contracts.ShipmentKind;
import dev.waybill.contracts.ShipmentSnapshot;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.sync.AllParcels;
import dev.waybill.messaging.outbox.Lane;
import dev.waybill.orders.intake.Money;
import dev.waybill.orders.order.Order;
import dev.waybill.orders.order.OrderTerms;
import dev.waybill.orders.order.Orders;
import dev.waybill.orders.order.Particulars;
import dev.waybill.orders.order.SaveOrders;
import dev.waybill.orders.plan.ReservedLine;
import dev.waybill.orders.product.EditProducts;
import dev.waybill.orders.product.ProductEdit;
import dev.waybill.orders.product.Stock;
import dev.waybill.orders.product.StockLevel;
import dev.waybill.servicekit.commit.Ids;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Lets orders catch up with parcels that were planned after the backup from which this database was restored. */
@Component
class AdoptParcels {
    private final Orders orders;
    private final SaveOrders save;
    private final Stock stock;
    private final EditProducts products;
    private final JdbcClient db;

    AdoptParcels(Orders orders, SaveOrders save, Stock stock, EditProducts products, JdbcClient db) {
        this.orders = orders;
        this.save = save;
        this.stock = stock;
        this.products = products;
        this.db = db;
    }

    /** @param locked gains the orders that had been forgotten */
    void whereBehind(List<AllParcels> wholes, Map<UUID, Order> locked, Instant now) {
        for (AllParcels whole : wholes) {
            Order order = locked.computeIfAbsent(whole.orderId(), id -> remember(whole, now));
            if (whole.shipments().stream().anyMatch(order::isBehind)) {
                Map<String, StockLevel> levels = productsIn(whole);
                order.adopt(whole.shipments(), sku -> lineOf(order, Objects.requireNonNull(levels.get(sku))), now);
            }
        }
    }

    /** Delivery knows no customer or price. A reference that was sent again meanwhile stays with that order. */
    private Order remember(AllParcels whole, Instant now) {
        ShipmentSnapshot first = whole.shipments().get(0);
        ShipmentSnapshot.InForce plan = Objects.requireNonNull(first.plan());
        String reference = plan.reference();
        Map<String, String> metadata =
                reference == null || orders.withReferences(List.of(reference)).isEmpty()
                        ? Map.of()
                        : Map.of(OrderSnapshot.FORMER_REFERENCE, reference);
        var due = whole.shipments().stream()
                .filter(report -> report.status() != ShipmentStatus.VOIDED)
                .map(report -> Objects.requireNonNull(report.plan()))
                .filter(parcel -> parcel.kind() == ShipmentKind.OUTBOUND)
                .map(ShipmentSnapshot.InForce::collect)
                .filter(Objects::nonNull)
                .toList();
        // Its lines will have no price, so all that its parcels collect is an extra.
        var particulars = new Particulars(first.method(), null, null, !due.isEmpty(), metadata)
                .withExtra(due.stream().map(amount -> amount.decimal()).reduce(BigDecimal.ZERO, BigDecimal::add));
        var terms = new OrderTerms(
                whole.orderId(),
                metadata.isEmpty() ? reference : null,
                null,
                new Customer(first.shipTo().name(), null, null, false),
                due.isEmpty() ? usualCurrency() : due.get(0).currency(),
                plan.express(),
                false,
                null,
                null,
                null,
                OrderTerms.RESTORE,
                Ids.timeOf(whole.orderId()),
                null,
                null,
                particulars,
                null,
                null);
        Order order = Order.forgotten(terms, first.shipTo());
        save.placed(List.of(order), now, Lane.LIVE);
        return order;
    }

    private String usualCurrency() {
        return db.sql("select currency from orders order by id desc limit 1")
                .query(String.class)
                .optional()
                .orElse("USD");
    }

    /** A product that was forgotten too is added, untracked. */
    private Map<String, StockLevel> productsIn(AllParcels whole) {
        Set<String> skus = whole.shipments().stream()
                .flatMap(report -> Objects.requireNonNull(report.plan()).lines().stream())
                .map(ParcelLine::sku)
                .collect(Collectors.toSet());
        Set<String> known = stock.findAll(skus).keySet();
        List<ProductEdit> missing = skus.stream()
                .filter(sku -> !known.contains(sku))
                .map(sku -> new ProductEdit(sku, sku, 0, null))
                .toList();
        if (!missing.isEmpty()) {
            products.addMissing(missing);
        }
        return stock.findAll(skus);
    }

    private static ReservedLine lineOf(Order order, StockLevel product) {
        String free = Money.parse("0", Money.currency(order.terms().currency()).orElseThrow())
                .toString();
        return new ReservedLine(
                product.sku(), product.name(), 1, free, product.weightGrams(), ReservedLine.Source.STOCK);
    }
}
