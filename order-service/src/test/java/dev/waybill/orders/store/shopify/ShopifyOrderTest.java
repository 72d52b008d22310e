package dev.waybill.orders.store.shopify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.waybill.orders.store.StoreFailure;
import dev.waybill.orders.store.StoreOrder;
import dev.waybill.orders.store.StoreOrder.State;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.http.HttpHeaders;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** What the sandbox does not play, in replies written from Shopify's schema. */
class ShopifyOrderTest {

    private final ObjectNode order = (ObjectNode) JsonMapper.shared().readTree("""
            {"id": "gid://shopify/Order/7", "name": "#1042", "createdAt": "2026-03-01T10:00:00Z",
             "updatedAt": "2026-03-01T10:00:00Z", "cancelledAt": null, "closed": false, "test": false,
             "displayFinancialStatus": "PAID", "displayFulfillmentStatus": "UNFULFILLED",
             "paymentGatewayNames": ["shopify_payments"], "presentmentCurrencyCode": "USD",
             "totalOutstandingSet": {"presentmentMoney": {"amount": "0.0"}}, "transactions": [],
             "risk": {"recommendation": "NONE", "assessments": []}, "note": "Ring twice",
             "lineItems": {"nodes": [{"id": "gid://shopify/LineItem/1", "name": "Mug", "title": "Mug", "sku": "MUG",
               "currentQuantity": 3, "requiresShipping": true, "customAttributes": [],
               "priceAfterAllDiscountsBeforeTaxesSet": {"presentmentMoney": {"amount": "12.0"}}}]},
             "fulfillmentOrders": {"nodes": []}, "fulfillments": []}""");

    @ParameterizedTest
    @CsvSource({
        "PAID, shopify_payments, READY",
        "PARTIALLY_REFUNDED, shopify_payments, READY",
        "PENDING, Cash on Delivery (COD), READY",
        "PARTIALLY_PAID, cash_on_delivery, READY",
        "PENDING, Promo code, UNPAID",
        "PARTIALLY_PAID, shopify_payments, UNPAID",
        "EXPIRED, shopify_payments, UNPAID",
        "VOIDED, Cash on Delivery (COD), UNPAID",
        "REFUNDED, shopify_payments, CANCELLED"
    })
    void only_an_order_that_is_paid_or_to_be_paid_on_delivery_is_ready(String status, String gateway, State state) {
        task("OPEN", 3);
        order.put("displayFinancialStatus", status)
                .putArray("paymentGatewayNames")
                .add(gateway);

        assertThat(read().state()).isEqualTo(state);
    }

    @Test
    void a_payment_that_was_not_captured_is_for_a_person_to_see() {
        task("OPEN", 3);
        order.put("displayFinancialStatus", "AUTHORIZED");

        assertThat(read().doubt()).contains("not been captured");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ON_HOLD", "A_STATUS_OF_NEXT_YEAR"})
    void a_hold_on_a_part_holds_all_of_it(String status) {
        task("OPEN", 2);
        task(status, 1);

        assertThat(read().state()).isEqualTo(State.HELD);
        assertThat(quantity()).isEqualTo(3);
    }

    @Test
    void an_order_that_was_archived_unshipped_is_held() {
        task("OPEN", 3);
        order.put("closed", true);

        assertThat(read().state()).isEqualTo(State.HELD);
    }

    @Test
    void what_is_scheduled_for_later_waits_and_is_left_out_of_what_is_due() {
        task("SCHEDULED", 2);
        assertThat(read().state()).isEqualTo(State.HELD);

        task("OPEN", 1);

        assertThat(read().state()).isEqualTo(State.READY);
        assertThat(quantity()).isOne();
        assertThat(read().lines().get(0).total()).isEqualByComparingTo("4");
    }

    @Test
    void units_that_were_moved_or_handed_to_a_service_are_not_counted_twice() {
        task("CLOSED", 3);
        task("OPEN", 2);
        task("IN_PROGRESS", 1).put("requestStatus", "ACCEPTED");

        assertThat(quantity()).isEqualTo(2);
    }

    @Test
    void parts_for_different_addresses_are_for_a_person_to_see() {
        task("OPEN", 2);
        task("OPEN", 1).withObject("/destination").put("address1", "2 Dock St");

        assertThat(read().doubt()).contains("different addresses");
    }

    @Test
    void the_packer_and_the_driver_are_told_what_the_customer_typed() {
        task("OPEN", 3).withObject("/deliveryMethod/additionalInformation").put("instructions", "Side door");
        ArrayNode choices = order.withArray("/lineItems/nodes/0/customAttributes");
        choices.addObject().put("key", "Engraving").put("value", "For Ada");
        choices.addObject().put("key", "_bundle").put("value", "17");

        assertThat(read().note()).isEqualTo("Ring twice\nMug: Engraving For Ada");
        assertThat(read().instructions()).isEqualTo("Side door");
    }

    @ParameterizedTest
    @ValueSource(strings = {"lineItems", "fulfillmentOrders", "fulfillments", "risk", "updatedAt"})
    void an_order_with_a_part_missing_is_unreadable_rather_than_empty(String field) {
        task("OPEN", 3);
        order.remove(field);

        assertThatThrownBy(this::read)
                .isInstanceOfSatisfying(
                        StoreFailure.class,
                        failure -> assertThat(failure.kind()).isEqualTo(StoreFailure.Kind.UNREADABLE));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            orders/updated            | {"id": 7}                                 | 7
            orders/edited             | {"order_edit": {"id": 9, "order_id": 7}}  | 7
            refunds/create            | {"id": 9, "order_id": 7}                  | 7
            products/update           | {"id": 9}                                 |
            orders/updated            | {"id": "7/../8"}                          |
            """)
    void a_webhook_names_its_order_and_no_other_thing(String topic, String body, String id) {
        var headers = new HttpHeaders();
        headers.set("X-Shopify-Topic", topic);

        assertThat(new Shopify().orderNamedIn(headers, JsonMapper.shared().readTree(body)))
                .isEqualTo(Optional.ofNullable(id));
    }

    private ObjectNode task(String status, int remaining) {
        var task = (ObjectNode) JsonMapper.shared().readTree("""
                {"id": "gid://shopify/FulfillmentOrder/1", "status": "%s", "requestStatus": "UNSUBMITTED",
                 "supportedActions": [], "destination": {"address1": "1 Main St"},
                 "lineItems": {"nodes": [{"id": "gid://shopify/FulfillmentOrderLineItem/1", "remainingQuantity": %d,
                   "lineItem": {"id": "gid://shopify/LineItem/1", "requiresShipping": true}}]}}""".formatted(status, remaining));
        order.withArray("/fulfillmentOrders/nodes").add(task);
        return task;
    }

    private StoreOrder read() {
        return new ShopifyOrder(order).read();
    }

    private int quantity() {
        return read().lines().get(0).quantity();
    }
}
