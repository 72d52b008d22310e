package dev.waybill.dashboard.attention;

import dev.waybill.contracts.OrderOptions;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.Page;
import dev.waybill.contracts.operations.Waiting;
import dev.waybill.dashboard.page.Outcome;
import dev.waybill.dashboard.page.Show;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Orders that the delivery service was asked about and has not answered for. */
record OverdueOrders(Service service) implements Source {

    @Override
    public String id() {
        return "overdue";
    }

    @Override
    public List<Cause> causes() {
        Waiting overdue = service.get(Route.to("/stats/overdue"), Waiting.class);
        if (overdue.count() == 0) {
            return List.of();
        }
        String title = "The delivery service has not answered";
        return List.of(new Cause(
                id(),
                "unanswered",
                title,
                "order",
                "Overdue",
                overdue.count(),
                overdue.oldestAt(),
                List.of(Fix.ASK_AGAIN)));
    }

    @Override
    public Page<Item> items(String cause, @Nullable String cursor, int limit) {
        Page<OrderSnapshot> page =
                service.page(Route.to("/orders").with("overdue", true).page(cursor, limit), OrderSnapshot.class);
        return page.map(OverdueOrders::item);
    }

    private static Item item(OrderSnapshot order) {
        return new Item(
                order.id().toString(),
                Show.orderName(order.reference(), order.id()),
                "/orders/" + order.id(),
                order.customer().name(),
                "The order service keeps asking. Check that the delivery service runs, and whether it has parked the order.",
                null,
                order.createdAt(),
                List.of(Fix.ASK_AGAIN));
    }

    /** The service has one route for this, which asks about every open order. */
    @Override
    public Fixed apply(Fix fix, String cause, List<String> ids) {
        service.post(Route.to("/reconcile"));
        return Fixed.begun(ids);
    }

    @Override
    public Outcome outcome(Fix fix, String cause, String id, Show show) {
        return service.get(Route.to("/orders/{id}/options", id), OrderOptions.class)
                        .awaitsDelivery()
                ? Outcome.underWay("The delivery service has not answered yet.")
                : Outcome.done("");
    }
}
