package dev.waybill.dashboard.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waybill.contracts.audit.AuditEntry;
import dev.waybill.dashboard.page.Show;
import java.util.List;
import java.util.ResourceBundle;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.web.util.UriUtils;

/** An entry in the shop's words. */
record Line(AuditEntry entry) {

    private static final ResourceBundle ACTIONS = ResourceBundle.getBundle("audit-actions");
    private static final Pattern ID = Pattern.compile("[0-9a-f]{8}-[0-9a-f-]{27}");
    private static final Pattern WIRE_NAME = Pattern.compile("[a-z]+(_[a-z]+)*");

    /** A newer service may know actions that the dashboard does not. */
    public String action() {
        String action = entry.action();
        return ACTIONS.containsKey(action) ? ACTIONS.getString(action) : Show.words(action.replace(".", ": "));
    }

    /** An id goes by its end, as an order without a reference does. */
    public String subject() {
        if (entry.subjectName() != null) {
            return entry.subjectName();
        }
        if (hasId()) {
            return "#" + entry.subject().substring(28);
        }
        return isOf("sms", "shipments") ? inWords(entry.subject()) : entry.subject();
    }

    public @Nullable String detail() {
        if (isOf("queue") && !entry.changes().isEmpty()) {
            return null;
        }
        return entry.detail() != null && isOf("shipment", "method") ? inWords(entry.detail()) : entry.detail();
    }

    /** The page of what was acted on, where it has one. */
    public @Nullable String link() {
        String encoded = UriUtils.encode(entry.subject(), UTF_8);
        if (isOf("product", "stock")) {
            return "/products/edit?sku=" + encoded;
        }
        if (!hasId() || entry.action().endsWith(".delete") || entry.action().endsWith(".remove")) {
            return null;
        }
        return switch (prefix()) {
            case "order" -> "/orders/" + encoded;
            case "shipment" -> "/shipments/" + encoded;
            case "sale" -> "/sales/" + encoded;
            case "import" -> "/imports/" + encoded;
            case "campaign" -> "/sms/campaigns/" + encoded;
            case "webhook" -> "/webhooks/" + encoded;
            case "round" -> "/rounds/" + encoded;
            case "store" -> (entry.action().equals("store.mend") ? "/orders/" : "/stores/") + encoded;
            default -> null;
        };
    }

    private static String inWords(String text) {
        return WIRE_NAME.matcher(text).matches() ? Show.words(text) : text;
    }

    private boolean hasId() {
        return !isOf("product", "stock") && ID.matcher(entry.subject()).matches();
    }

    private boolean isOf(String... kinds) {
        return List.of(kinds).contains(prefix());
    }

    private String prefix() {
        return entry.action().split("\\.", -1)[0];
    }
}
