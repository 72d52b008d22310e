package dev.waybill.orders.intake;

import static dev.waybill.orders.order.PostalRules.strippedOrNull;

import com.fasterxml.jackson.annotation.JsonInclude.Include;
import dev.waybill.contracts.Address;
import dev.waybill.contracts.Customer;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.orders.intake.OrderRequest.Line;
import dev.waybill.orders.order.Particulars;
import dev.waybill.orders.order.PostalRules;
import dev.waybill.servicekit.access.Sha256;
import dev.waybill.servicekit.problem.FieldErrors;
import dev.waybill.servicekit.problem.Refusal;
import jakarta.validation.Validator;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.springframework.stereotype.Component;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** Finds everything that is wrong with a request without asking the database, and refuses it by field. */
@Component
public class OrderCheck {

    /** Fingerprints are stored for ever. Sorted names and no empty values keep them the same when fields are added. */
    private static final JsonMapper CANONICAL = JsonMapper.builder()
            .enable(MapperFeature.SORT_PROPERTIES_ALPHABETICALLY)
            .disable(MapperFeature.SORT_CREATOR_PROPERTIES_FIRST)
            .changeDefaultPropertyInclusion(inclusion -> inclusion.withValueInclusion(Include.NON_DEFAULT))
            .enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
            .build();

    private final Validator validator;

    OrderCheck(Validator validator) {
        this.validator = validator;
    }

    public CheckedOrder check(OrderRequest given) {
        OrderRequest request = validate(given);
        return new CheckedOrder(request, Sha256.hex(CANONICAL.writeValueAsBytes(request)));
    }

    /** Refuses all that {@link #check} does, for a request that is not placed yet. Returns its canonical spelling. */
    public OrderRequest validate(OrderRequest given) {
        if (given.lines() != null && given.lines().size() > OrderRequest.MAX_LINES) {
            throw Refusal.invalid("/lines", "must have at most " + OrderRequest.MAX_LINES + " lines");
        }
        var errors = new FieldErrors();
        errors.addAll(validator.validate(given));
        errors.refuseIfAny();

        Address shipTo = PostalRules.check(given.shipTo(), "/shipTo", errors);
        Currency currency = Money.currency(given.currency()).orElse(null);
        if (currency == null) {
            errors.add("/currency", Money.UNKNOWN_CURRENCY);
        }
        List<Line> lines = currency == null ? List.of() : checkPrices(given.lines(), currency, errors);
        checkMetadata(given.particulars().metadata(), errors);
        BigDecimal extra = currency == null ? BigDecimal.ZERO : checkExtra(given, currency, errors);
        errors.refuseIfAny();

        return new OrderRequest(
                        strippedOrNull(given.reference()),
                        tidy(given.customer()),
                        shipTo,
                        given.currency().toUpperCase(Locale.ROOT),
                        lines.stream().map(Line::shortest).toList(),
                        given.express(),
                        given.shipAfter(),
                        given.holdUntil(),
                        given.waitForStock())
                .with(given.particulars().withExtra(extra));
    }

    /** The lines with their prices in the currency's own spelling. */
    public static List<Line> priced(List<Line> given, String currency) {
        var errors = new FieldErrors();
        List<Line> lines = checkPrices(given, Money.currency(currency).orElseThrow(), errors);
        errors.refuseIfAny();
        return lines;
    }

    private static List<Line> checkPrices(List<Line> given, Currency currency, FieldErrors errors) {
        List<Line> lines = new ArrayList<>(given.size());
        for (int i = 0; i < given.size(); i++) {
            Line line = given.get(i);
            String unitPrice = checkPrice(line.unitPrice(), currency, i, "unitPrice", errors);
            String total = line.total() == null ? null : checkPrice(line.total(), currency, i, "total", errors);
            lines.add(new Line(line.sku(), line.quantity(), unitPrice, total));
        }
        return lines;
    }

    private static String checkPrice(String given, Currency currency, int line, String field, FieldErrors errors) {
        try {
            return Money.parse(given, currency).toString();
        } catch (IllegalArgumentException wrong) {
            errors.add("/lines/" + line + "/" + field, String.valueOf(wrong.getMessage()));
            return given;
        }
    }

    private static BigDecimal checkExtra(OrderRequest given, Currency currency, FieldErrors errors) {
        String extra = given.collectExtra();
        if (extra == null) {
            return BigDecimal.ZERO;
        }
        if (!given.collect()) {
            errors.add("/collectExtra", "is only for an order that is paid on delivery");
        }
        try {
            return extra.startsWith("-")
                    ? Money.parse(extra.substring(1), currency).amount().negate()
                    : Money.parse(extra, currency).amount();
        } catch (IllegalArgumentException wrong) {
            errors.add("/collectExtra", "must be a decimal such as \"4.90\" or \"-10\", no finer than " + currency);
            return BigDecimal.ZERO;
        }
    }

    private static void checkMetadata(Map<String, String> metadata, FieldErrors errors) {
        metadata.forEach((key, value) -> {
            if (key.isBlank() || key.length() > Particulars.MAX_KEY_LENGTH) {
                errors.add("/metadata", "must have keys of 1 to " + Particulars.MAX_KEY_LENGTH + " characters");
            } else if (key.equals(OrderSnapshot.FORMER_REFERENCE)) {
                errors.add("/metadata/" + key, "is a key that only Waybill sets");
            } else if (value == null || value.length() > Particulars.MAX_VALUE_LENGTH) {
                errors.add(
                        "/metadata/" + key.replace("~", "~0").replace("/", "~1"),
                        "must be a string of at most " + Particulars.MAX_VALUE_LENGTH + " characters");
            }
        });
    }

    private static Customer tidy(Customer given) {
        return new Customer(
                given.name(), strippedOrNull(given.email()), strippedOrNull(given.phone()), given.smsUpdates());
    }
}
