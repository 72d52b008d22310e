package dev.waybill.dashboard.audit;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.audit.AuditEntry;
import dev.waybill.dashboard.services.Refused;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How far each service's log has been shown: the id of its last entry on the pages before. */
record Place(long orders, long delivery) {

    static Place of(@Nullable String cursor) {
        if (cursor == null) {
            return new Place(Long.MAX_VALUE, Long.MAX_VALUE);
        }
        try {
            int dash = cursor.indexOf('-');
            return new Place(Long.parseLong(cursor, 0, dash, 10), Long.parseLong(cursor.substring(dash + 1)));
        } catch (NumberFormatException | IndexOutOfBoundsException garbled) {
            throw Refused.because("The audit log has no such page.");
        }
    }

    /** Newest first. It ends where either page does that has a next, since what follows there may be newer. */
    Page<AuditEntry> merge(Page<AuditEntry> ofOrders, Page<AuditEntry> ofDelivery) {
        Deque<AuditEntry> left = new ArrayDeque<>(ofOrders.items());
        Deque<AuditEntry> right = new ArrayDeque<>(ofDelivery.items());
        List<AuditEntry> merged = new ArrayList<>();
        Place reached = this;
        while (!isUsedUp(left, ofOrders) && !isUsedUp(right, ofDelivery)) {
            if (left.isEmpty() && right.isEmpty()) {
                return new Page<>(merged, null);
            }
            boolean leftIsNewer = right.isEmpty()
                    || (!left.isEmpty()
                            && left.getFirst().at().isAfter(right.getFirst().at()));
            AuditEntry next = leftIsNewer ? left.removeFirst() : right.removeFirst();
            merged.add(next);
            reached = leftIsNewer ? new Place(next.id(), reached.delivery) : new Place(reached.orders, next.id());
        }
        return new Page<>(merged, reached.orders + "-" + reached.delivery);
    }

    private static boolean isUsedUp(Deque<AuditEntry> rest, Page<AuditEntry> page) {
        return rest.isEmpty() && page.next() != null;
    }
}
