package dev.waybill.orders.export;

import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.messaging.budget.Portion;
import dev.waybill.orders.lookup.OrderFilter;
import dev.waybill.orders.lookup.OrderFinder;
import dev.waybill.servicekit.commit.Ids;
import java.io.IOException;
import java.util.List;
import java.util.UUID;
import java.util.function.Supplier;
import org.springframework.stereotype.Service;

/**
 * Writes orders, oldest first, so that importing them again hands out stock in the same order. It reads a few at a time
 * and holds no connection while a client is slow, so each order is as it was when its turn came.
 */
@Service
class ExportOrders {

    private static final int IDS_AT_ONCE = 20_000;

    private static final int ORDERS_AT_ONCE = 50;

    private final OrderFinder finder;

    ExportOrders(OrderFinder finder) {
        this.finder = finder;
    }

    /** Opens the output only once the filter has proved usable. */
    void write(OrderFilter filter, Supplier<ExportFile> output) throws IOException {
        List<UUID> ids = finder.idsAfter(filter, Ids.LOWEST, IDS_AT_ONCE);
        ExportFile out = output.get();
        while (!ids.isEmpty()) {
            int written = 0;
            while (written < ids.size()) {
                written += writeFirst(ids.subList(written, Math.min(written + ORDERS_AT_ONCE, ids.size())), out);
            }
            ids = ids.size() < IDS_AT_ONCE ? List.of() : finder.idsAfter(filter, ids.get(ids.size() - 1), IDS_AT_ONCE);
        }
        out.finish();
    }

    /** Writes as many as fit in memory together, and returns how many of the ids that settles. */
    private int writeFirst(List<UUID> ids, ExportFile out) throws IOException {
        Portion<OrderSnapshot> first = finder.findFirst(ids);
        for (OrderSnapshot order : first.rows()) {
            out.add(ExportedLine.allOf(order).stream()
                    .map(line -> OrderColumns.row(order, line))
                    .toList());
        }
        return first.cutShort() ? first.rows().size() : ids.size();
    }
}
