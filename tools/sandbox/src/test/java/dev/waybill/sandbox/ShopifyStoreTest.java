package dev.waybill.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.sandbox.http.Callbacks;
import dev.waybill.sandbox.store.NewOrder;
import dev.waybill.sandbox.store.NewProduct;
import dev.waybill.sandbox.store.Shopkeeper;
import dev.waybill.sandbox.store.StoreLedger;
import dev.waybill.sandbox.store.Units;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ShopifyStoreTest extends SandboxFixture {

    private static final String SCOPES = "{ currentAppInstallation { accessScopes { handle } } }";

    private final Shopkeeper shop = sandbox.shopify("shop");
    private final StoreClient app = new StoreClient(shop);
    private final long mug = shop.add(NewProduct.of("MUG", "Mug", "4.00", 340));
    private final NewOrder mugs = NewOrder.of(Units.of(mug, 3));

    @Test
    void a_token_is_for_one_shop_and_for_a_day() {
        var issued = app.token(shop.secret());
        var token = issued.text("/access_token");

        assertThat(issued.text("/expires_in")).isEqualTo("86399");
        assertThat(app.token("wrong").status()).isEqualTo(400);
        assertThat(app.query(SCOPES, token).status()).isEqualTo(200);
        assertThat(new StoreClient(sandbox.shopify("other"))
                        .query(SCOPES, token)
                        .status())
                .isEqualTo(401);
        shop.tokensLast(Duration.ZERO);
        assertThat(app.query(SCOPES, token).status()).isEqualTo(401);
    }

    @Test
    void a_query_that_is_wrong_too_dear_or_not_allowed_is_a_200_with_errors() {
        shop.scopes("read_orders");

        var wrong = app.query("{ orders(first: 1) { nodes { colour } } }");
        var dear = app.query("{ orders(first: 50) { nodes { lineItems(first: 50) { nodes { id } } } } }");
        var forbidden = app.query("{ productVariants(first: 1) { nodes { id } } }");

        assertThat(List.of(wrong, dear, forbidden)).allMatch(answer -> answer.status() == 200);
        assertThat(wrong.text("/errors/0/message")).contains("colour");
        assertThat(dear.text("/errors/0/extensions/code")).isEqualTo("MAX_COST_EXCEEDED");
        assertThat(forbidden.text("/errors/0/extensions/code")).isEqualTo("ACCESS_DENIED");
    }

    @Test
    void a_query_is_charged_for_what_it_got_and_throttled_by_what_it_asked_for() {
        shop.seed(0, 100);
        shop.pointsPerSecond(1);
        var query =
                "{ productVariants(first: 250) { nodes { product { title } inventoryItem { requiresShipping } } } }";

        var first = app.query(query);
        var second = app.query(query);

        assertThat(first.text("/extensions/cost/requestedQueryCost")).isEqualTo("752");
        assertThat(first.text("/extensions/cost/actualQueryCost")).isEqualTo("305");
        assertThat(second.status()).isEqualTo(200);
        assertThat(second.text("/errors/0/extensions/code")).isEqualTo("THROTTLED");
        assertThat(second.json().has("data")).isFalse();
    }

    @Test
    void a_repeated_fulfillment_takes_more_units_and_sends_another_email_until_too_few_remain() {
        long id = shop.place(mugs);

        assertThat(fulfil(id, 1)).isEmpty();
        assertThat(fulfil(id, 1)).isEmpty();
        assertThat(fulfil(id, 2)).contains("quantity");
        shop.hold(id);
        assertThat(fulfil(id, 1)).contains("on_hold");

        assertThat(shop.order(id).fulfillments())
                .extracting(StoreLedger.Fulfillment::trackingCode)
                .containsExactly("WB1", "WB1");
        assertThat(shop.order(id).emails()).hasSize(2);
        assertThat(shop.order(id).remaining()).isEqualTo(Map.of("MUG", 1));
    }

    @Test
    void a_line_that_was_removed_is_still_listed() {
        long id = shop.place(mugs);

        shop.edit(id, Units.of(mug, 0));

        assertThat(order(id, "lineItems(first: 1) { nodes { quantity currentQuantity } }")
                        .at("/lineItems/nodes/0")
                        .toString())
                .isEqualTo("{\"quantity\":3,\"currentQuantity\":0}");
    }

    @Test
    void an_order_of_over_sixty_days_looks_deleted_to_an_app_that_may_not_read_all_orders() {
        long id = shop.place(mugs.createdAt(Instant.now().minus(Duration.ofDays(61))));
        assertThat(order(id, "name").isObject()).isTrue();

        shop.scopes("read_orders");

        assertThat(order(id, "name").isNull()).isTrue();
    }

    @Test
    void a_webhook_is_signed() {
        shop.webhook(callbackUrl(), "secret");

        shop.place(mugs);

        soon().until(() -> callbacks.size() == 1);
        var event = callbacks.get(0);
        assertThat(event.headers().getFirst("X-Shopify-Topic")).isEqualTo("orders/create");
        assertThat(Base64.getDecoder().decode(event.headers().getFirst("X-Shopify-Hmac-Sha256")))
                .isEqualTo(Callbacks.hmac("HmacSHA256", "secret", event.body()));
    }

    private JsonNode order(long id, String fields) {
        return app.query("{ order(id: \"gid://shopify/Order/%d\") { %s } }".formatted(id, fields))
                .json()
                .at("/data/order");
    }

    /** Returns the user error, if there is one. */
    private String fulfil(long id, int quantity) {
        var work = order(id, "fulfillmentOrders(first: 1) { nodes { id lineItems(first: 1) { nodes { id } } } }")
                .at("/fulfillmentOrders/nodes/0");
        var answer = app.query("""
                mutation { fulfillmentCreate(fulfillment: {notifyCustomer: true, trackingInfo: {number: "WB1"},
                  lineItemsByFulfillmentOrder: [{fulfillmentOrderId: %s, fulfillmentOrderLineItems: [{id: %s, quantity: %d}]}]
                }) { userErrors { message } } }""".formatted(work.path("id"), work.at("/lineItems/nodes/0/id"), quantity));
        assertThat(answer.json().path("errors")).isEmpty();
        return answer.json().at("/data/fulfillmentCreate/userErrors/0/message").asString("");
    }
}
