package dev.waybill.orders.sale;

import dev.waybill.orders.product.Stock;
import dev.waybill.orders.product.StockLevel;
import dev.waybill.orders.product.StockMove;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.audit.AuditLog;
import dev.waybill.servicekit.audit.Named;
import dev.waybill.servicekit.commit.DatabaseClock;
import dev.waybill.servicekit.problem.Refusal;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Moves units between the stock and a sale. */
@Service
public class EditSales {

    private final Sales sales;
    private final Stock stock;
    private final AuditLog audit;
    private final DatabaseClock clock;

    EditSales(Sales sales, Stock stock, AuditLog audit, DatabaseClock clock) {
        this.sales = sales;
        this.stock = stock;
        this.audit = audit;
        this.clock = clock;
    }

    @Transactional
    UUID create(SaleRequest request, Caller caller) {
        String sku = stock.skuMeantBy(request.sku());
        Sale sale = request.toSale(sku, clock.now());
        setAside(sku, request.quantity());
        sales.insert(sale);
        audit.record(caller, "sale.create", new Named(sale.id(), sku), request.quantity() + " of " + sku);
        return sale.id();
    }

    @Transactional
    void end(UUID id, Caller caller) {
        Sales.Locked locked = sales.lock(List.of(id));
        Instant now = clock.now();
        if (!locked.get(id).hasEnded(now)) {
            locked.get(id).end(now);
            locked.save();
            audit.record(
                    caller, "sale.end", new Named(id, locked.get(id).terms().sku()));
        }
    }

    /** Gives the unsold units back to stock. The sale must have ended, with no admitted entry waiting. */
    @Transactional
    void close(UUID id) {
        Sales.Locked locked = sales.lock(List.of(id));
        Sale sale = locked.get(id);
        stock.lockAndMove(List.of(StockMove.reserving(sale.terms().sku(), -sale.close(clock.now()))));
        locked.save();
    }

    /** The sale as a new copy in Redis must start from it. */
    @Transactional
    public Sale startEpoch(UUID id) {
        Sales.Locked locked = sales.lock(List.of(id));
        locked.get(id).startEpoch(clock.now());
        locked.save();
        return locked.get(id);
    }

    private void setAside(String sku, int quantity) {
        StockLevel level = stock.lockOnly(sku)
                .orElseThrow(() -> Refusal.invalid("unknown_sku", "/sku", "no product has the SKU " + sku));
        if (!level.canSpare(quantity)) {
            throw Refusal.conflict(
                    "out_of_stock",
                    "The sale asks for " + quantity + " of " + sku + ", which has " + level.available() + " left.");
        }
        stock.move(List.of(StockMove.reserving(sku, quantity)));
    }
}
