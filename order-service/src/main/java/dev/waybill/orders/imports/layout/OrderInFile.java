package dev.waybill.orders.imports.layout;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.Customer;
import dev.waybill.contracts.OrderLine;
import dev.waybill.contracts.Problem;
import dev.waybill.contracts.Problem.FieldError;
import dev.waybill.contracts.imports.ImportProblem;
import dev.waybill.orders.intake.Money;
import dev.waybill.orders.intake.OrderRequest;
import dev.waybill.orders.intake.OrderRequest.Line;
import dev.waybill.orders.order.Particulars;
import dev.waybill.orders.product.ProductEdit;
import dev.waybill.orders.product.Sku;
import dev.waybill.orders.product.StandInSku;
import dev.waybill.servicekit.problem.Refusal;
import java.math.BigDecimal;
import java.util.Currency;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;

/**
 * An item read as an order. It turns rows into a request, and a refusal of that request back into a row and a column.
 *
 * @param lines the rows that became lines, in their order
 */
public record OrderInFile(Item item, List<Row> lines, OrderRequest request) {

    private static final Pattern LINE_POINTER = Pattern.compile("/lines/([0-9]+)/(\\w+)");

    public static OrderInFile read(Item item, @Nullable Currency defaultCurrency, boolean takeCashOnDelivery) {
        boolean ofShopify = item.header().layout() == Layout.SHOPIFY;
        List<Row> lines = ofShopify ? ShopifyRules.rowsToShip(item, takeCashOnDelivery) : item.rows();
        Currency currency = item.agreed(Field.CURRENCY, Values::currency)
                .or(() -> Optional.ofNullable(defaultCurrency))
                .orElseThrow(
                        () -> item.rejected(Field.CURRENCY, "invalid", "is blank, and the import names no currency"));
        Address shipTo = shipTo(item);
        List<Line> priced = lines.stream().map(row -> line(item, row, currency)).toList();

        var request = new OrderRequest(
                item.agreed(Field.REFERENCE).orElseThrow(),
                customer(item, shipTo),
                shipTo,
                currency.getCurrencyCode(),
                priced,
                item.agreed(Field.EXPRESS, Values::yesOrNo).orElse(false),
                item.agreed(Field.SHIP_AFTER, Values::time).orElse(null),
                item.agreed(Field.HOLD_UNTIL, Values::time).orElse(null),
                item.agreed(Field.WAIT_FOR_STOCK, Values::yesOrNo).orElse(false));
        return new OrderInFile(item, lines, request.with(particulars(item, priced, currency)));
    }

    private static Particulars particulars(Item item, List<Line> lines, Currency currency) {
        boolean dueInShopify = item.header().layout() == Layout.SHOPIFY && ShopifyRules.isCashOnDelivery(item);
        var particulars = new Particulars(
                item.agreed(Field.SHIPPING_METHOD).orElse(null),
                item.collected(Field.NOTE).orElse(null),
                item.collected(Field.INSTRUCTIONS).orElse(null),
                item.agreed(Field.COLLECT, Values::yesOrNo).orElse(dueInShopify),
                item.agreed(Field.METADATA, Values::pairs).orElse(Map.of()));
        if (!dueInShopify) {
            return particulars.withExtra(item.agreed(Field.COLLECT_EXTRA, text -> Values.signedPrice(text, currency))
                    .orElse(BigDecimal.ZERO));
        }
        BigDecimal goods = lines.stream()
                .map(line -> new BigDecimal(OrderLine.times(line.unitPrice(), line.quantity())))
                .reduce(BigDecimal.ZERO, BigDecimal::add);
        return particulars.withExtra(new BigDecimal(ShopifyRules.amountDue(item, currency)).subtract(goods));
    }

    private static Optional<String> name(Item item) {
        return Stream.of(Field.NAME, Field.LAST_NAME)
                .flatMap(field -> item.agreed(field).stream())
                .reduce((first, last) -> first + " " + last);
    }

    private static Address shipTo(Item item) {
        String country = item.agreed(Field.COUNTRY, Values::country).orElse("");
        // No postcode begins with an apostrophe, so here it is always a spreadsheet's mark.
        Optional<String> postcode =
                item.agreed(Field.POSTCODE, text -> text.startsWith("'") ? text.substring(1) : text);
        requireUndamaged(item, Field.POSTCODE, postcode.flatMap(text -> SpreadsheetDamage.inPostcode(text, country)));

        return new Address(
                item.agreed(Field.SHIP_TO_NAME).or(() -> name(item)).orElse(""),
                item.agreed(Field.STREET1).orElse(""),
                item.agreed(Field.STREET2).orElse(""),
                item.agreed(Field.CITY).orElse(""),
                item.agreed(Field.REGION).orElse(null),
                postcode.orElse(null),
                country,
                item.agreed(Field.COMPANY).orElse(null),
                phone(item, Field.SHIP_TO_PHONE, country));
    }

    private static Customer customer(Item item, Address shipTo) {
        return new Customer(
                name(item).orElse(shipTo.name()),
                item.agreed(Field.EMAIL).orElse(null),
                phone(item, phoneField(item), shipTo.country()),
                item.agreed(Field.SMS_UPDATES, Values::yesOrNo).orElse(false));
    }

    private static @Nullable String phone(Item item, Field field, String country) {
        Optional<String> phone = item.agreed(field);
        requireUndamaged(item, field, phone.flatMap(text -> SpreadsheetDamage.inPhone(text, country)));
        return phone.orElse(null);
    }

    private static Field phoneField(Item item) {
        return item.header().has(Field.ACCOUNT_PHONE)
                        && item.agreed(Field.PHONE).isEmpty()
                ? Field.ACCOUNT_PHONE
                : Field.PHONE;
    }

    private static void requireUndamaged(Item item, Field field, Optional<String> damage) {
        if (damage.isPresent()) {
            throw item.rejected(field, "spreadsheet_damage", damage.get());
        }
    }

    private static Line line(Item item, Row row, Currency currency) {
        Header header = item.header();
        String sku = sku(item, row);
        Field price = header.gives(row, Field.UNIT_PRICE) || !header.gives(row, Field.LINE_TOTAL)
                ? Field.UNIT_PRICE
                : Field.LINE_TOTAL;
        int quantity = item.require(row, Field.QUANTITY, text -> Values.quantity(text, header.text(row, price)));
        String amount = item.require(row, price, text -> Values.price(text, currency));
        return price == Field.LINE_TOTAL
                ? Line.costing(sku, quantity, Money.parse(amount, currency))
                : new Line(
                        sku,
                        quantity,
                        amount,
                        item.read(row, Field.LINE_TOTAL, text -> Values.price(text, currency))
                                .orElse(null));
    }

    /** Stores and marketplaces sell products that have none. In Waybill's own layout a blank one is a slip. */
    private static String sku(Item item, Row row) {
        Header header = item.header();
        boolean mayGoByName = header.layout().ofAStore() || header.match() != null;
        return mayGoByName && !header.gives(row, Field.SKU) && header.gives(row, Field.PRODUCT_NAME)
                ? item.require(row, Field.PRODUCT_NAME, StandInSku::forShopify)
                : item.require(row, Field.SKU, sku -> sku);
    }

    /** The products that the lines name, as they would be created. */
    public List<ProductEdit> products() {
        return lines.stream()
                .map(row -> {
                    String sku = sku(item, row);
                    Sku.faultIn(sku).ifPresent(fault -> {
                        throw item.rejected(row, Field.SKU, "invalid", fault);
                    });
                    return new ProductEdit(
                            sku,
                            item.read(row, Field.PRODUCT_NAME, Excerpt::ofAProductName)
                                    .orElse(sku),
                            item.read(row, Field.WEIGHT_GRAMS, text -> Weight.GRAMS.inGrams(text, false))
                                    .orElse(0),
                            null);
                })
                .toList();
    }

    /** Names the first field that the refusal does. */
    public ImportProblem explain(Refusal refusal) {
        Problem problem = refusal.problem();
        if (problem.errors().isEmpty()) {
            return rejected(lines.get(0), Field.REFERENCE, problem.code(), problem.detail());
        }
        FieldError first = problem.errors().get(0);
        Matcher line = LINE_POINTER.matcher(first.pointer());
        Field field = fieldAt(line.matches() ? line.group(2) : first.pointer());
        Row row = line.matches() ? lines.get(Integer.parseInt(line.group(1))) : item.rowOf(field);
        if (problem.code().equals("unknown_sku")) {
            String reason = StringUtils.capitalize(first.detail())
                    + ". Import the products first, or import with createProducts.";
            return rejected(row, field, problem.code(), reason);
        }
        return item.rejected(row, field, problem.code(), first.detail()).problem();
    }

    private ImportProblem rejected(Row row, Field field, String code, String reason) {
        return item.problem(row, field, ImportProblem.Kind.REJECTED, code, reason)
                .problem();
    }

    private Field fieldAt(String pointer) {
        return switch (pointer) {
            case "/customer/name", "/shipTo/name" -> nameField(pointer.startsWith("/customer"));
            case "/customer/email" -> Field.EMAIL;
            case "/customer/phone" -> phoneField(item);
            case "/shipTo/street1" -> Field.STREET1;
            case "/shipTo/street2" -> Field.STREET2;
            case "/shipTo/city" -> Field.CITY;
            case "/shipTo/region" -> Field.REGION;
            case "/shipTo/postcode" -> Field.POSTCODE;
            case "/shipTo/country" -> Field.COUNTRY;
            case "/shipTo/company" -> Field.COMPANY;
            case "/shipTo/phone" -> Field.SHIP_TO_PHONE;
            case "/shippingMethod" -> Field.SHIPPING_METHOD;
            case "/note" -> Field.NOTE;
            case "/instructions" -> Field.INSTRUCTIONS;
            case "total" -> Field.LINE_TOTAL;
            case "/shipAfter" -> Field.SHIP_AFTER;
            case "/holdUntil" -> Field.HOLD_UNTIL;
            case "sku" -> Field.SKU;
            case "quantity" -> Field.QUANTITY;
            case "unitPrice" -> Field.UNIT_PRICE;
            default -> pointer.startsWith("/metadata") ? Field.METADATA : Field.REFERENCE;
        };
    }

    /** Either name stands in for the other. If both are blank, the column that the layout requires is to blame. */
    private Field nameField(boolean ofCustomer) {
        Field required = item.header().layout() == Layout.SHOPIFY ? Field.SHIP_TO_NAME : Field.NAME;
        return (ofCustomer ? Stream.of(Field.NAME, Field.SHIP_TO_NAME) : Stream.of(Field.SHIP_TO_NAME, Field.NAME))
                .filter(field -> item.agreed(field).isPresent())
                .findFirst()
                .orElse(required);
    }
}
