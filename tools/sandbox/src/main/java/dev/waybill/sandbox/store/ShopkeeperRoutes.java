package dev.waybill.sandbox.store;

import dev.waybill.sandbox.control.Faults;
import dev.waybill.sandbox.control.PlannedFault;
import dev.waybill.sandbox.http.Request;
import dev.waybill.sandbox.http.Response;
import dev.waybill.sandbox.http.Router;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;

/** The control routes of one kind of store. They need no key and never fail on purpose. */
record ShopkeeperRoutes(Stores stores, Router router, String root) {

    private static final Map<String, String> OK = Map.of("status", "ok");
    private static final int LONGEST_PAST = 200_000;

    record Lines(Optional<List<Units>> lines) {}

    record Seed(int orders, int products) {

        Seed {
            if (Math.min(orders, products) < 0 || Math.max(orders, products) > LONGEST_PAST) {
                throw new IllegalArgumentException("A past has from 0 to " + LONGEST_PAST + " orders and products.");
            }
        }
    }

    void add() {
        answer(
                "POST /products",
                (store, request) ->
                        Map.of("id", store.add(request.json(NewProduct.class)).id()));
        accept("DELETE /products/{}", (store, request) -> store.deleteProduct(idIn(request)));
        answer(
                "POST /orders",
                (store, request) -> StoreLedger.Order.of(new BackOffice(store).place(request.json(NewOrder.class))));
        answer("GET /orders/{}", (store, request) -> StoreLedger.Order.of(store.stored(idIn(request))));
        change("pay", (office, sale, request) -> office.pay(sale));
        change("hold", (office, sale, request) -> sale.with(Sale.Status.ON_HOLD));
        change("release", (office, sale, request) -> office.release(sale));
        change("cancel", (office, sale, request) -> sale.with(Sale.Status.CANCELLED));
        change("trash", (office, sale, request) -> sale.with(Sale.Status.TRASH));
        change("delete", (office, sale, request) -> sale.with(Sale.Status.DELETED));
        change("readdress", (office, sale, request) -> sale.with(request.json(Recipient.class)));
        change("suspect", (office, sale, request) -> sale.suspected());
        change("edit", (office, sale, request) -> office.edit(sale, linesIn(request)));
        change("refund", (office, sale, request) -> office.refund(sale, linesIn(request)));
        change("fulfil", (office, sale, request) -> office.fulfil(sale, linesIn(request)));
        accept("POST /seed", (store, request) -> {
            var seed = request.json(Seed.class);
            store.seed(seed.orders(), seed.products());
        });
        accept("PUT /webhook", (store, request) -> store.register(request.json(Webhook.class)));
        accept("PUT /controls", (store, request) -> store.door().change(request.json(Conditions.class)));
        accept("PUT /faults", (store, request) -> store.door().controls().faults(request.json(Faults.class)));
        accept(
                "POST /faults/next",
                (store, request) ->
                        request.json(PlannedFault.class).addTo(store.door().controls()));
        answer("GET /ledger", (store, request) -> StoreLedger.of(store));
        for (var method : List.of("GET", "POST", "PUT")) {
            accept(
                    method + " /elsewhere",
                    (store, request) -> store.door().tally().count(Tally.Of.REDIRECTS_FOLLOWED, 1));
        }
    }

    private interface Change {
        Sale apply(BackOffice office, Sale sale, Request request);
    }

    private void change(String action, Change change) {
        answer(
                "POST /orders/{}/" + action,
                (store, request) -> StoreLedger.Order.of(
                        store.change(idIn(request), sale -> change.apply(new BackOffice(store), sale, request))));
    }

    private void accept(String route, BiConsumer<Store, Request> action) {
        answer(route, (store, request) -> {
            action.accept(store, request);
            return OK;
        });
    }

    private void answer(String route, BiFunction<Store, Request, Object> action) {
        router.add(
                route.replace(" ", " " + root),
                request -> Response.json(200, action.apply(stores.of(request), request)));
    }

    private static long idIn(Request request) {
        return Long.parseLong(request.id());
    }

    private static List<Units> linesIn(Request request) {
        return request.body().isBlank()
                ? List.of()
                : request.json(Lines.class).lines().orElse(List.of());
    }
}
