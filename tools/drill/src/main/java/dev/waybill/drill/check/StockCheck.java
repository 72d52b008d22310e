package dev.waybill.drill.check;

import static dev.waybill.drill.check.Violation.Kind.NOT_AT_REST;
import static dev.waybill.drill.check.Violation.Kind.OVERSOLD;
import static dev.waybill.drill.check.Violation.Kind.STOCK;

import dev.waybill.drill.check.Findings.Order;
import dev.waybill.drill.check.Findings.Parcel;
import dev.waybill.drill.check.Findings.Stock;
import java.util.function.Function;

/** Each product's counts follow from what arrived, what left, what came back and what is still promised. */
record StockCheck(Verdict verdict, Findings found, Units supplies) {

    void check() {
        found.stock().forEach(this::check);
        long sold = total(Catalogue.SALE_SKU, order -> order.unitsIn(Parcel::isLive));
        verdict.require(
                sold <= found.saleQuantity(), OVERSOLD, "the sale of %s units sold %s", found.saleQuantity(), sold);
    }

    private void check(Stock stock) {
        String sku = stock.sku();
        long arrived = supplies.count(sku)
                + total(sku, order -> Units.sum(order.parcels().stream().map(Parcel::restocked)));
        long gone = total(sku, order -> order.unitsIn(Parcel::hasLeft));
        long missing = total(sku, Order::backordered);
        long promised = total(sku, order -> order.unitsIn(Parcel::isLive)) - gone - missing;
        verdict.require(
                gone + promised <= stock.initial() + arrived,
                OVERSOLD,
                "%s sold %s, and %s arrived",
                stock,
                gone + promised,
                arrived);
        verdict.require(
                stock.onHand() == stock.initial() + arrived - gone
                        && stock.reserved() == promised
                        && stock.backordered() == missing,
                STOCK,
                "%s, but %s arrived, %s left, %s are promised and %s are waited for",
                stock,
                arrived,
                gone,
                promised,
                missing);
        verdict.require(stock.atTheBench() == 0, STOCK, "%s has units at the bench, where no parcel is", stock);
        verdict.require(stock.onHand() == stock.sumOfMovements(), STOCK, "%s is not the sum of its movements", stock);
        verdict.require(
                missing == 0 || stock.onHand() <= stock.reserved(),
                NOT_AT_REST,
                "%s has free units while orders wait",
                stock);
    }

    private long total(String sku, Function<Order, Units> units) {
        return found.orders().stream()
                .mapToLong(order -> units.apply(order).count(sku))
                .sum();
    }
}
