package dev.waybill.orders.store.shopify;

import static dev.waybill.orders.store.shopify.ShopifyJson.optional;
import static dev.waybill.orders.store.shopify.ShopifyJson.text;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.Customer;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Who an order is from, and where its tasks go. */
final class Addresses {

    private Addresses() {}

    /** A destination names its province, and carriers want the code, which only the order's own address has. */
    static Address destinationOf(Task task, JsonNode order) {
        JsonNode shipping = order.path("shippingAddress");
        JsonNode to = task.destination().isObject() ? task.destination() : shipping;
        boolean sameProvince =
                text(to, "province").equals(text(shipping, "province")) && shipping.hasNonNull("provinceCode");
        return new Address(
                first(nameOf(to), nameOf(order.path("billingAddress")), text(to, "company"))
                        .orElse(""),
                text(to, "address1"),
                optional(to, "address2"),
                text(to, "city"),
                sameProvince ? optional(shipping, "provinceCode") : optional(to, "province"),
                optional(to, "zip"),
                text(to, "countryCode"),
                optional(to, "company"),
                first(text(to, "phone"), text(shipping, "phone"), text(order, "phone"))
                        .orElse(null));
    }

    /** Shopify asks for consent to marketing only, which is not consent to Waybill's text messages. */
    static Customer customerOf(JsonNode order) {
        JsonNode billing = order.path("billingAddress");
        JsonNode shipping = order.path("shippingAddress");
        return new Customer(
                first(nameOf(billing), nameOf(shipping), text(shipping, "company"))
                        .orElse(""),
                optional(order, "email"),
                first(text(order, "phone"), text(billing, "phone")).orElse(null),
                false);
    }

    private static String nameOf(JsonNode address) {
        return (text(address, "firstName") + " " + text(address, "lastName")).strip();
    }

    private static Optional<String> first(String... texts) {
        return Stream.of(texts).filter(text -> !text.isEmpty()).findFirst();
    }
}
