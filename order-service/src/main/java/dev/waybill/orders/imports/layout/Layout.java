package dev.waybill.orders.imports.layout;

import dev.waybill.contracts.WireName;
import java.util.List;

/** The kinds of file that can be imported, each with its columns. */
public enum Layout implements WireName {
    PRODUCTS("a list of products", Field.SKU),
    ORDERS("Waybill's layout for orders", Field.REFERENCE),
    SHOPIFY("Shopify's order export", Field.REFERENCE);

    /** A column, under its proper name first and then those that people also give it. */
    record Wanted(Field field, boolean required, List<String> names) {}

    private static final List<Wanted> PRODUCT_COLUMNS = List.of(
            required(Field.SKU, "sku"),
            optional(Field.PRODUCT_NAME, "name", "product_name"),
            optional(Field.WEIGHT_GRAMS, "weight_grams", "grams"),
            optional(Field.ON_HAND, "on_hand", "stock"));

    private static final List<Wanted> ORDER_COLUMNS = List.of(
            required(Field.REFERENCE, "reference"),
            required(Field.NAME, "name"),
            optional(Field.EMAIL, "email", "email_address"),
            optional(Field.PHONE, "phone", "phone_number", "telephone"),
            required(Field.STREET1, "street1", "address1", "address_line1", "street"),
            optional(Field.STREET2, "street2", "address2", "address_line2"),
            required(Field.CITY, "city"),
            optional(Field.REGION, "region", "state", "province"),
            optional(Field.POSTCODE, "postcode", "postal_code", "zip", "zip_code"),
            required(Field.COUNTRY, "country"),
            optional(Field.CURRENCY, "currency"),
            required(Field.SKU, "sku"),
            required(Field.QUANTITY, "quantity", "qty"),
            required(Field.UNIT_PRICE, "unit_price"),
            optional(Field.SHIP_TO_NAME, "ship_to_name"),
            optional(Field.SMS_UPDATES, "sms_updates"),
            optional(Field.EXPRESS, "express"),
            optional(Field.SHIP_AFTER, "ship_after"),
            optional(Field.HOLD_UNTIL, "hold_until"),
            optional(Field.PRODUCT_NAME, "product_name"),
            optional(Field.WEIGHT_GRAMS, "weight_grams"),
            optional(Field.STATUS, "status", "order_status"),
            optional(Field.FINANCIAL_STATUS, "payment_status", "financial_status"),
            optional(Field.FULFILLMENT_STATUS, "fulfillment_status", "fulfilment_status", "shipping_status"),
            optional(Field.WAIT_FOR_STOCK, "wait_for_stock"),
            optional(Field.UNITS_SHIPPED, "units_shipped"));

    private static final List<Wanted> SHOPIFY_COLUMNS = List.of(
            required(Field.REFERENCE, "Name"),
            optional(Field.EMAIL, "Email"),
            required(Field.FINANCIAL_STATUS, "Financial Status"),
            optional(Field.FULFILLMENT_STATUS, "Fulfillment Status"),
            optional(Field.CURRENCY, "Currency"),
            required(Field.QUANTITY, "Lineitem quantity"),
            optional(Field.PRODUCT_NAME, "Lineitem name"),
            required(Field.UNIT_PRICE, "Lineitem price"),
            required(Field.SKU, "Lineitem sku"),
            required(Field.REQUIRES_SHIPPING, "Lineitem requires shipping"),
            required(Field.LINE_STATUS, "Lineitem fulfillment status"),
            optional(Field.NAME, "Billing Name"),
            required(Field.SHIP_TO_NAME, "Shipping Name"),
            required(Field.STREET1, "Shipping Address1"),
            optional(Field.STREET2, "Shipping Address2"),
            optional(Field.COMPANY, "Shipping Company"),
            required(Field.CITY, "Shipping City"),
            optional(Field.POSTCODE, "Shipping Zip"),
            optional(Field.REGION, "Shipping Province"),
            required(Field.COUNTRY, "Shipping Country"),
            optional(Field.PHONE, "Shipping Phone"),
            optional(Field.CANCELLED_AT, "Cancelled at"),
            optional(Field.ACCOUNT_PHONE, "Phone"),
            optional(Field.OUTSTANDING_BALANCE, "Outstanding Balance"),
            optional(Field.REFUNDED_AMOUNT, "Refunded Amount"),
            optional(Field.RISK_LEVEL, "Risk Level"));

    private final String description;
    private final Field key;

    Layout(String description, Field key) {
        this.description = description;
        this.key = key;
    }

    public String description() {
        return description;
    }

    /** The proper names of the columns that a file must have. */
    public List<String> required() {
        return columns().stream()
                .filter(Wanted::required)
                .map(wanted -> wanted.names().get(0))
                .toList();
    }

    /** Rows that agree in this field are one item. */
    Field key() {
        return key;
    }

    List<Wanted> columns() {
        return switch (this) {
            case PRODUCTS -> PRODUCT_COLUMNS;
            case ORDERS -> ORDER_COLUMNS;
            case SHOPIFY -> SHOPIFY_COLUMNS;
        };
    }

    private static Wanted required(Field field, String... names) {
        return new Wanted(field, true, List.of(names));
    }

    private static Wanted optional(Field field, String... names) {
        return new Wanted(field, false, List.of(names));
    }
}
