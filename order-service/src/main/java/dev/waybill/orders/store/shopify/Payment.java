package dev.waybill.orders.store.shopify;

import static dev.waybill.orders.store.shopify.ShopifyJson.text;

import dev.waybill.orders.store.Doubt;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** How an order's money stands, and what Shopify's fraud analysis makes of it. */
record Payment(JsonNode order) {

    private static final Set<String> SECURED = Set.of("PAID", "PARTIALLY_REFUNDED", "AUTHORIZED");
    private static final Set<String> DUE = Set.of("PENDING", "PARTIALLY_PAID");
    private static final Set<String> PAYING = Set.of("SALE", "CAPTURE");
    private static final Pattern ON_DELIVERY = Pattern.compile("(?i)cash.on.delivery|\\bcod\\b");

    boolean isRefunded() {
        return status().equals("REFUNDED");
    }

    boolean allowsShipping() {
        return SECURED.contains(status()) || (DUE.contains(status()) && isOnDelivery());
    }

    @Nullable
    BigDecimal toCollect() {
        BigDecimal due = ShopifyJson.amount(order, "totalOutstandingSet");
        return isOnDelivery() && due.signum() > 0 ? due : null;
    }

    @Nullable
    Instant paidAt() {
        return ShopifyJson.list(order, "transactions").stream()
                .filter(made -> PAYING.contains(text(made, "kind"))
                        && text(made, "status").equals("SUCCESS")
                        && made.hasNonNull("processedAt"))
                .map(made -> ShopifyJson.time(made, "processedAt"))
                .max(Comparator.naturalOrder())
                .orElse(null);
    }

    boolean awaitsAnalysis() {
        return hasRisk("PENDING");
    }

    List<Doubt> doubts() {
        List<Doubt> doubts = new ArrayList<>();
        if (hasRisk("HIGH") || text(order.path("risk"), "recommendation").equals("CANCEL")) {
            doubts.add(Doubt.HIGH_RISK);
        }
        if (awaitsAnalysis()) {
            doubts.add(Doubt.NOT_ASSESSED);
        }
        if (ShopifyJson.flag(order, "test")) {
            doubts.add(Doubt.TEST_ORDER);
        }
        if (status().equals("AUTHORIZED")) {
            doubts.add(Doubt.NOT_CAPTURED);
        }
        return doubts;
    }

    private boolean hasRisk(String level) {
        return ShopifyJson.list(order.path("risk"), "assessments").stream()
                .anyMatch(assessment -> text(assessment, "riskLevel").equals(level));
    }

    private boolean isOnDelivery() {
        return ShopifyJson.list(order, "paymentGatewayNames").stream()
                .anyMatch(name ->
                        ON_DELIVERY.matcher(name.stringValueOpt().orElse("")).find());
    }

    private String status() {
        return text(order, "displayFinancialStatus");
    }
}
