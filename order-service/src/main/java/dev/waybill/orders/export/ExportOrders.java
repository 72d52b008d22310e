package dev.waybill.orders.export;

import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.messaging.budget.Portion;
import dev.waybill.orders.order.OrderFilter;
import dev.waybill.orders.order.OrderFinder;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.UUID;
import org.apache.commons.csv.CSVFormat;
import org.springframework.stereotype.Service;
import org.springframework.util.function.ThrowingSupplier;

/**
 * Writes orders, oldest first, so that importing them again hands out stock in the same order. It reads a few at a time
 * and holds no connection while a client is slow, so each order is as it was when its turn came.
 */
@Service
class ExportOrders {

    private static final int IDS_AT_ONCE = 20_000;

    private static final int ORDERS_AT_ONCE = 50;

    /** Without it, Excel reads UTF-8 in the machine's own encoding. */
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private final OrderFinder finder;

    ExportOrders(OrderFinder finder) {
        this.finder = finder;
    }

    /** Opens the output only once the filter has proved usable. */
    void write(OrderFilter filter, ThrowingSupplier<Writer> output) throws IOException {
        List<UUID> ids = finder.idsAfter(filter, new UUID(0, 0), IDS_AT_ONCE);
        Writer out = output.get();
        out.write(BYTE_ORDER_MARK);
        CSVFormat.RFC4180.printRecord(out, OrderColumns.header().toArray());
        while (!ids.isEmpty()) {
            int written = 0;
            while (written < ids.size()) {
                written += writeFirst(ids.subList(written, Math.min(written + ORDERS_AT_ONCE, ids.size())), out);
            }
            ids = ids.size() < IDS_AT_ONCE ? List.of() : finder.idsAfter(filter, ids.get(ids.size() - 1), IDS_AT_ONCE);
        }
        out.flush();
    }

    /** Writes as many as fit in memory together, and returns how many of the ids that settles. */
    private int writeFirst(List<UUID> ids, Writer out) throws IOException {
        Portion<OrderSnapshot> first = finder.findFirst(ids);
        for (OrderSnapshot order : first.rows()) {
            var rows = new StringBuilder();
            for (ExportedLine line : ExportedLine.allOf(order)) {
                CSVFormat.RFC4180.printRecord(
                        rows, OrderColumns.row(order, line).toArray());
            }
            out.append(rows);
        }
        return first.cutShort() ? first.rows().size() : ids.size();
    }
}
