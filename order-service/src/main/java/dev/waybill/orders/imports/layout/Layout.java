package dev.waybill.orders.imports.layout;

import dev.waybill.contracts.WireName;
import dev.waybill.contracts.imports.ImportLayout;
import java.util.List;

/** The kinds of file that can be imported, each with its columns. */
public enum Layout implements WireName {
    PRODUCTS("a list of products", Field.SKU),
    ORDERS("Waybill's layout for orders", Field.REFERENCE),
    SHOPIFY("Shopify's order export", Field.REFERENCE),
    SHOPIFY_PRODUCTS("Shopify's product export", Field.SKU),
    WOOCOMMERCE_PRODUCTS("WooCommerce's product export", Field.SKU);

    /** A column, under its proper name first and then those that people also give it. Without a name it must be matched. */
    record Wanted(Field field, boolean required, List<String> names) {}

    private static final List<Wanted> PRODUCT_COLUMNS = List.of(
            required(Field.SKU, "sku"),
            optional(Field.PRODUCT_NAME, "name", "product_name"),
            optional(Field.WEIGHT_GRAMS, "weight_grams", "grams", "weight_g"),
            optional(
                    Field.ON_HAND,
                    "on_hand",
                    "stock",
                    "count",
                    "stock_count",
                    "stock_quantity",
                    "quantity_on_hand",
                    "qty_on_hand"),
            optional(Field.WEIGHT_KG, "weight_kg"),
            optional(Field.WEIGHT_LB, "weight_lb", "weight_lbs"),
            optional(Field.WEIGHT_OZ, "weight_oz"),
            optional(Field.BARCODE, "barcode"),
            optional(Field.HS_CODE, "hs_code"),
            optional(Field.ORIGIN_COUNTRY, "origin_country"));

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
            optional(Field.UNITS_SHIPPED, "units_shipped"),
            optional(Field.COMPANY, "company"),
            optional(Field.SHIP_TO_PHONE, "ship_to_phone"),
            optional(Field.SHIPPING_METHOD, "shipping_method"),
            optional(Field.NOTE, "note", "notes"),
            optional(Field.INSTRUCTIONS, "instructions"),
            optional(Field.COLLECT, "collect"),
            optional(Field.COLLECT_EXTRA, "collect_extra"),
            optional(Field.METADATA, "metadata"),
            optional(Field.LINE_TOTAL, "line_total"),
            optional(Field.LAST_NAME),
            optional(Field.CANCELLED_AT),
            optional(Field.SHIPPED_AT));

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
            optional(Field.SHIPPING_METHOD, "Shipping Method"),
            optional(Field.NOTE, "Notes"),
            optional(Field.PAYMENT_METHOD, "Payment Method"),
            optional(Field.ORDER_TOTAL, "Total"),
            optional(Field.RISK_LEVEL, "Risk Level"));

    /** Shopify has renamed these columns, and both names are in use. */
    private static final List<Wanted> SHOPIFY_PRODUCT_COLUMNS = List.of(
            required(Field.PARENT, "Handle", "URL handle"),
            required(Field.PRODUCT_NAME, "Title"),
            required(Field.SKU, "Variant SKU", "SKU"),
            required(Field.WEIGHT_GRAMS, "Variant Grams", "Weight value (grams)"),
            optional(Field.OPTION1, "Option1 Value"),
            optional(Field.OPTION2, "Option2 Value"),
            optional(Field.OPTION3, "Option3 Value"),
            optional(Field.STOCK_TRACKER, "Variant Inventory Tracker", "Inventory tracker"),
            optional(Field.ON_HAND, "Variant Inventory Qty", "Inventory quantity"),
            optional(Field.REQUIRES_SHIPPING, "Variant Requires Shipping", "Requires shipping"),
            optional(Field.BARCODE, "Variant Barcode", "Barcode"));

    private static final List<Wanted> WOOCOMMERCE_PRODUCT_COLUMNS = List.of(
            required(Field.PRODUCT_ID, "ID"),
            required(Field.PRODUCT_TYPE, "Type"),
            required(Field.SKU, "SKU"),
            required(Field.PRODUCT_NAME, "Name"),
            required(Field.PARENT, "Parent"),
            optional(Field.ON_HAND, "Stock"),
            optional(Field.WEIGHT_GRAMS, "Weight (g)"),
            optional(Field.WEIGHT_KG, "Weight (kg)"),
            optional(Field.WEIGHT_LB, "Weight (lbs)", "Weight (lb)"),
            optional(Field.WEIGHT_OZ, "Weight (oz)"),
            optional(Field.BARCODE, "GTIN, UPC, EAN, or ISBN"));

    private final String description;
    private final Field key;

    Layout(String description, Field key) {
        this.description = description;
        this.key = key;
    }

    public String description() {
        return description;
    }

    public boolean ofProducts() {
        return key == Field.SKU;
    }

    /** Whether a store writes it, whose many other columns are known to be harmless. */
    public boolean ofAStore() {
        return this != PRODUCTS && this != ORDERS;
    }

    public ImportLayout toContract() {
        return ofProducts() ? ImportLayout.PRODUCTS : ImportLayout.valueOf(name());
    }

    public List<Field> fields() {
        return columns().stream().map(Wanted::field).toList();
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
            case SHOPIFY_PRODUCTS -> SHOPIFY_PRODUCT_COLUMNS;
            case WOOCOMMERCE_PRODUCTS -> WOOCOMMERCE_PRODUCT_COLUMNS;
        };
    }

    private static Wanted required(Field field, String... names) {
        return new Wanted(field, true, List.of(names));
    }

    private static Wanted optional(Field field, String... names) {
        return new Wanted(field, false, List.of(names));
    }
}
