package dev.waybill.dashboard.imports;

import dev.waybill.contracts.WireName;
import dev.waybill.contracts.imports.ImportLayout;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a person can say that a column is. Its name is the service's name for the field. */
enum Meaning implements WireName {
    REFERENCE("Order number", Group.ORDER),
    STATUS("Order status", Group.ORDER),
    FINANCIAL_STATUS("Payment status", Group.ORDER),
    FULFILLMENT_STATUS("Shipping status", Group.ORDER),
    SHIPPED_AT("Shipped, if filled in", Group.ORDER),
    CANCELLED_AT("Cancelled, if filled in", Group.ORDER),
    CURRENCY("Currency", Group.ORDER),
    SHIPPING_METHOD("Shipping method", Group.ORDER),
    NOTE("Note for the packer", Group.ORDER),
    INSTRUCTIONS("Instructions for the driver", Group.ORDER),
    COLLECT("Cash on delivery, yes or no", Group.ORDER),
    COLLECT_EXTRA("Shipping and tax to collect", Group.ORDER),
    NAME("Name, or first name", Group.CUSTOMER),
    LAST_NAME("Last name", Group.CUSTOMER),
    EMAIL("Email", Group.CUSTOMER),
    PHONE("Phone", Group.CUSTOMER),
    SHIP_TO_NAME("Recipient", Group.CUSTOMER),
    SHIP_TO_PHONE("Recipient's phone", Group.CUSTOMER),
    COMPANY("Company", Group.CUSTOMER),
    STREET1("Street", Group.CUSTOMER),
    STREET2("Street, second line", Group.CUSTOMER),
    CITY("City", Group.CUSTOMER),
    REGION("State or region", Group.CUSTOMER),
    POSTCODE("Postcode", Group.CUSTOMER),
    COUNTRY("Country", Group.CUSTOMER),
    SKU("SKU", Group.LINE),
    PRODUCT_NAME("Product name", Group.LINE),
    QUANTITY("Quantity", Group.LINE),
    UNIT_PRICE("Price of one", Group.LINE),
    LINE_TOTAL("Price of the whole line", Group.LINE),
    WEIGHT_GRAMS("Weight in grams", Group.LINE),
    ON_HAND("Stock count", Group.PRODUCT),
    WEIGHT_KG("Weight in kilograms", Group.PRODUCT),
    WEIGHT_LB("Weight in pounds", Group.PRODUCT),
    WEIGHT_OZ("Weight in ounces", Group.PRODUCT),
    BARCODE("Barcode", Group.PRODUCT),
    HS_CODE("Tariff number", Group.PRODUCT),
    ORIGIN_COUNTRY("Country of origin", Group.PRODUCT);

    enum Group {
        ORDER("The order"),
        CUSTOMER("The customer"),
        LINE("The product"),
        PRODUCT("Only in a list of products");

        private final String words;

        Group(String words) {
            this.words = words;
        }

        public String words() {
            return words;
        }

        public List<Meaning> meanings() {
            return Stream.of(Meaning.values())
                    .filter(meaning -> meaning.group == this)
                    .toList();
        }
    }

    private final String words;
    private final Group group;

    Meaning(String words, Group group) {
        this.words = words;
        this.group = group;
    }

    public String words() {
        return words;
    }

    static Optional<Meaning> of(String field) {
        return Stream.of(values())
                .filter(meaning -> meaning.wireName().equals(field))
                .findFirst();
    }

    boolean fits(ImportLayout layout) {
        return layout == ImportLayout.PRODUCTS
                ? group == Group.PRODUCT || this == SKU || this == PRODUCT_NAME || this == WEIGHT_GRAMS
                : group != Group.PRODUCT;
    }
}
