package dev.waybill.sandbox.woocommerce;

import dev.waybill.sandbox.control.Gate;
import dev.waybill.sandbox.control.Operation;
import dev.waybill.sandbox.http.Request;
import dev.waybill.sandbox.http.Router;
import dev.waybill.sandbox.store.Conditions;
import dev.waybill.sandbox.store.Mishap;
import dev.waybill.sandbox.store.Reply;
import dev.waybill.sandbox.store.Shopkeeper;
import dev.waybill.sandbox.store.Store;
import dev.waybill.sandbox.store.Stores;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The part of WooCommerce's REST API that reads orders and products, and tells a customer of a parcel. */
public record WooCommerceRoutes(Stores stores) {

    static final String API = "/wp-json/wc/v3";

    private static final Gate.Wording WORDING = new Gate.Wording(
            WordPress.error(500, "internal_server_error", "<p>There has been a critical error on this website.</p>"),
            WordPress.error(429, "too_many_requests", "Too many requests."));

    public void addTo(Router router) {
        orders(router, "GET /orders", Operation.LIST_ORDERS, OrderCalls::list);
        orders(router, "GET /orders/{}", Operation.READ_ORDER, OrderCalls::read);
        orders(router, "POST /orders/batch", Operation.LIST_ORDERS, OrderCalls::batch);
        orders(router, "PUT /orders/{}", Operation.UPDATE_ORDER, OrderCalls::update);
        orders(router, "POST /orders/{}", Operation.UPDATE_ORDER, OrderCalls::update);
        orders(router, "GET /orders/{}/refunds", Operation.READ_REFUNDS, OrderCalls::refunds);
        orders(router, "GET /orders/{}/notes", Operation.READ_NOTES, OrderCalls::notes);
        orders(router, "POST /orders/{}/notes", Operation.ADD_NOTE, OrderCalls::addNote);
        products(router, "GET /products", ProductCalls::list);
        products(router, "GET /products/{}", ProductCalls::read);
        products(router, "GET /products/{}/variations", ProductCalls::variations);
        products(router, "GET /settings/products/woocommerce_weight_unit", ProductCalls::weightUnit);
        add(router, "GET /{}", Operation.READ_CATALOGUE, (store, request) -> {
            throw WordPress.error(404, "rest_no_route", "No route was found matching the URL and request method.");
        });
    }

    private void orders(Router router, String route, Operation operation, Function<OrderCalls, Reply> call) {
        add(
                router,
                route,
                operation,
                (store, request) -> call.apply(new OrderCalls(
                        store, request, new Query(request.parameters()), new OrderJson(store, site(store, request)))));
    }

    private void products(Router router, String route, Function<ProductCalls, Reply> call) {
        add(
                router,
                route,
                Operation.READ_CATALOGUE,
                (store, request) -> call.apply(new ProductCalls(
                        store, request, new Query(request.parameters()), new ProductJson(site(store, request)))));
    }

    private void add(Router router, String route, Operation operation, BiFunction<Store, Request, Reply> call) {
        router.add(route.replace(" ", " /woocommerce/{}" + API), request -> {
            var store = stores.of(request);
            return store.door().pass(request, operation, WORDING, () -> {
                authenticate(request, store.door().conditions(), !route.startsWith("GET"));
                return call.apply(store, request);
            });
        });
    }

    /** A key that WooCommerce does not know is refused in the same words as none at all. */
    private static void authenticate(Request request, Conditions conditions, boolean writes) {
        var login = request.basicLogin();
        if (conditions.has(Mishap.NOT_HTTPS)
                || conditions.has(Mishap.REVOKED_KEY)
                || !login.startsWith(Shopkeeper.CONSUMER_KEY + ":")) {
            throw writes
                    ? WordPress.error(
                            401, "woocommerce_rest_cannot_create", "Sorry, you are not allowed to create resources.")
                    : WordPress.error(401, "woocommerce_rest_cannot_view", "Sorry, you cannot list resources.");
        }
        if (!request.hasBasicLogin(Shopkeeper.CONSUMER_KEY, Shopkeeper.CONSUMER_SECRET)) {
            throw WordPress.error(401, "woocommerce_rest_authentication_error", "Consumer secret is invalid.");
        }
        if (writes && conditions.has(Mishap.READ_ONLY_KEY)) {
            throw WordPress.error(
                    401,
                    "woocommerce_rest_authentication_error",
                    "The API key provided does not have write permissions.");
        }
    }

    private static String site(Store store, Request request) {
        return request.origin() + "/woocommerce/" + store.name();
    }
}
