package dev.waybill.orders.imports.layout;

import static java.util.stream.Collectors.joining;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.Customer;
import dev.waybill.contracts.Problem;
import dev.waybill.contracts.Problem.FieldError;
import dev.waybill.orders.intake.OrderRequest;
import dev.waybill.orders.intake.OrderRequest.Line;
import dev.waybill.orders.product.ProductEdit;
import dev.waybill.servicekit.problem.Refusal;
import java.util.Currency;
import java.util.List;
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

    public static OrderInFile read(Item item, @Nullable Currency defaultCurrency) {
        List<Row> lines = item.header().layout() == Layout.SHOPIFY ? ShopifyRules.rowsToShip(item) : item.rows();
        Currency currency = item.agreed(Field.CURRENCY, Values::currency)
                .or(() -> Optional.ofNullable(defaultCurrency))
                .orElseThrow(
                        () -> item.rejected(Field.CURRENCY, "invalid", "is blank, and the import names no currency"));
        Address shipTo = shipTo(item);
        var request = new OrderRequest(
                item.agreed(Field.REFERENCE).orElseThrow(),
                customer(item, shipTo),
                shipTo,
                currency.getCurrencyCode(),
                lines.stream().map(row -> line(item, row, currency)).toList(),
                item.agreed(Field.EXPRESS, Values::yesOrNo).orElse(false),
                item.agreed(Field.SHIP_AFTER, Values::time).orElse(null),
                item.agreed(Field.HOLD_UNTIL, Values::time).orElse(null),
                item.agreed(Field.WAIT_FOR_STOCK, Values::yesOrNo).orElse(false));
        return new OrderInFile(item, lines, request);
    }

    private static Address shipTo(Item item) {
        String country = item.agreed(Field.COUNTRY, Values::country).orElse("");
        // No postcode begins with an apostrophe, so here it is always a spreadsheet's mark.
        Optional<String> postcode =
                item.agreed(Field.POSTCODE, text -> text.startsWith("'") ? text.substring(1) : text);
        requireUndamaged(item, Field.POSTCODE, postcode.flatMap(text -> SpreadsheetDamage.inPostcode(text, country)));
        String street2 = Stream.of(Field.STREET2, Field.COMPANY)
                .flatMap(field -> item.agreed(field).stream())
                .collect(joining(", "));
        return new Address(
                item.agreed(Field.SHIP_TO_NAME)
                        .or(() -> item.agreed(Field.NAME))
                        .orElse(""),
                item.agreed(Field.STREET1).orElse(""),
                street2,
                item.agreed(Field.CITY).orElse(""),
                item.agreed(Field.REGION).orElse(null),
                postcode.orElse(null),
                country);
    }

    private static Customer customer(Item item, Address shipTo) {
        Field phoneField = phoneField(item);
        Optional<String> phone = item.agreed(phoneField);
        requireUndamaged(item, phoneField, phone.flatMap(text -> SpreadsheetDamage.inPhone(text, shipTo.country())));
        return new Customer(
                item.agreed(Field.NAME).orElse(shipTo.name()),
                item.agreed(Field.EMAIL).orElse(null),
                phone.orElse(null),
                item.agreed(Field.SMS_UPDATES, Values::yesOrNo).orElse(false));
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
        return new Line(
                item.require(row, Field.SKU, sku -> sku),
                item.require(row, Field.QUANTITY, text -> (int) Values.wholeNumber(text, 1, OrderRequest.MAX_QUANTITY)),
                item.require(row, Field.UNIT_PRICE, text -> Values.price(text, currency)));
    }

    /** The products that the lines name, as they would be created. */
    public List<ProductEdit> products() {
        return lines.stream()
                .map(row -> {
                    String sku = item.require(row, Field.SKU, ProductInFile::sku);
                    return new ProductEdit(
                            sku,
                            item.read(row, Field.PRODUCT_NAME, ProductInFile::shortenedName)
                                    .orElse(sku),
                            item.read(row, Field.WEIGHT_GRAMS, ProductInFile::weight)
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
            case "/shipAfter" -> Field.SHIP_AFTER;
            case "/holdUntil" -> Field.HOLD_UNTIL;
            case "sku" -> Field.SKU;
            case "quantity" -> Field.QUANTITY;
            case "unitPrice" -> Field.UNIT_PRICE;
            default -> Field.REFERENCE;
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
