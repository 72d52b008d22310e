package dev.waybill.orders.imports.staging;

import dev.waybill.orders.intake.OrderRequest;
import dev.waybill.orders.product.StockLevel;
import dev.waybill.servicekit.commit.Columns;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** What a dry run's earlier batches would have reserved, so that its stock runs out where the real run's would. */
@Repository
public class DryRunStock {

    private final JdbcClient db;

    DryRunStock(JdbcClient db) {
        this.db = db;
    }

    private record Taken(String sku, long units) {}

    public void deductFrom(Map<String, StockLevel> levels, UUID importId) {
        db.sql("select sku, units from import_dry_run_stock where import_id = ? and sku = any (?)")
                .params(importId, levels.keySet().toArray(String[]::new))
                .query((row, number) -> new Taken(row.getString("sku"), row.getLong("units")))
                .list()
                .forEach(taken -> levels.computeIfPresent(taken.sku(), (sku, level) -> level.reserving(taken.units())));
    }

    public void add(UUID importId, List<OrderRequest.Line> lines) {
        db.sql("""
                insert into import_dry_run_stock as taken (import_id, sku, units)
                select ?, sku, sum(quantity) from unnest(?::text[], ?::bigint[]) as line (sku, quantity) group by sku
                on conflict (import_id, sku) do update set units = taken.units + excluded.units
                """)
                .param(importId)
                .params(Columns.of(lines)
                        .and(OrderRequest.Line::sku)
                        .and(OrderRequest.Line::quantity)
                        .arrays())
                .update();
    }

    public void remove(UUID importId) {
        db.sql("delete from import_dry_run_stock where import_id = ?")
                .param(importId)
                .update();
    }
}
