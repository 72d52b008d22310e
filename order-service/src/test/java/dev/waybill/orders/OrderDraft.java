package dev.waybill.orders;

import tools.jackson.core.JsonPointer;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** The body of an order, valid until a test changes it. */
public final class OrderDraft {
    private static final JsonMapper JSON = JsonMapper.shared();

    private final ObjectNode body = (ObjectNode) JSON.readTree("""
            {"customer": {"name": "Ada Example", "email": "ada@example.com"},
             "shipTo": {"name": "Ada Example", "street1": "1 Main St", "city": "Portland", "region": "ME",
                        "postcode": "04101", "country": "US"},
             "currency": "USD",
             "lines": []}
            """);

    private OrderDraft() {}

    public static OrderDraft anOrder() {
        return new OrderDraft();
    }

    public OrderDraft line(String sku, int quantity) {
        return line(sku, quantity, "12.50");
    }

    public OrderDraft line(String sku, int quantity, String unitPrice) {
        body.withArray("/lines")
                .addObject()
                .put("sku", sku)
                .put("quantity", quantity)
                .put("unitPrice", unitPrice);
        return this;
    }

    /** Sets the field at a JSON pointer, such as {@code /customer/phone}. */
    public OrderDraft with(String pointer, Object value) {
        JsonPointer field = JsonPointer.compile(pointer);
        ((ObjectNode) body.at(field.head())).set(field.last().getMatchingProperty(), JSON.valueToTree(value));
        return this;
    }

    public ObjectNode json() {
        return body;
    }
}
