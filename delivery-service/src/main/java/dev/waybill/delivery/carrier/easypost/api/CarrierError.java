package dev.waybill.delivery.carrier.easypost.api;

import static java.util.Objects.requireNonNull;

import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** A call that did not succeed. Its message holds no personal data; what the carrier {@link #said()} may. */
public final class CarrierError extends Exception {

    private static final long serialVersionUID = 1L;

    /** Refusals in form only: the label may exist, or be about to. */
    private static final Set<String> UNSETTLED = Set.of(
            "SHIPMENT.POSTAGE.EXISTS",
            "SHIPMENT.POSTAGE.TIMED_OUT",
            "SHIPMENT.POSTAGE.NO_RESPONSE",
            "SHIPMENT.PURCHASE.IN_PROGRESS");

    private static final Pattern ASKED_BY_SOME = Pattern.compile("(?i)phone|\\bstate|province");

    public enum Kind {
        /** The call may have taken effect. Every other kind says that it has not. */
        UNKNOWN_OUTCOME,
        BUSY,
        REFUSED_KEY,
        EMPTY_BALANCE,
        /** This request will not succeed as it is. */
        REFUSED
    }

    private final Kind kind;
    private final String code;
    private final String said;

    private CarrierError(Kind kind, String summary, String code, String said) {
        super(summary, null, false, false);
        this.kind = kind;
        this.code = code;
        this.said = said;
    }

    static CarrierError unknownOutcome(String summary) {
        return new CarrierError(Kind.UNKNOWN_OUTCOME, summary, "", "");
    }

    /** The call was not made, or says nothing yet, for a reason that is Waybill's own. */
    public static CarrierError of(Kind kind, String why) {
        return new CarrierError(kind, why, "", why);
    }

    /** From an error reply. Its entries are objects or strings. */
    public static CarrierError answered(int status, JsonNode error) {
        String code = CarrierText.clean(error.path("code").stringValue(""));
        Stream<JsonNode> parts = Stream.concat(Stream.of(error), error.path("errors").values().stream());
        String said =
                CarrierText.join(parts.map(part -> (part.isObject() ? part.path("message") : part).stringValue("")));
        String summary = "EasyPost answered " + status + (code.isEmpty() ? "" : " " + code);
        return new CarrierError(kindOf(status, code), summary, code, said);
    }

    public Kind kind() {
        return kind;
    }

    public String code() {
        return code;
    }

    public String said() {
        return said;
    }

    public String summary() {
        return requireNonNull(getMessage());
    }

    /** Whether the account does not know what the call was about. */
    public boolean isNotFound() {
        return code.equals("NOT_FOUND");
    }

    /** Whether it names what only some services ask for, so that another may do. */
    public boolean concernsOneService() {
        return ASKED_BY_SOME.matcher(code + " " + said).find();
    }

    /** Lets any error through that trying again can cure. */
    public void rethrowUnlessRefused() throws CarrierError {
        if (kind != Kind.REFUSED) {
            throw this;
        }
    }

    private static Kind kindOf(int status, String code) {
        return switch (status) {
            case 401, 403 -> Kind.REFUSED_KEY;
            case 402 -> Kind.EMPTY_BALANCE;
            case 429 -> Kind.BUSY;
            // Without a code, the answer may be a proxy's.
            case 400, 404, 422 -> code.isEmpty() || UNSETTLED.contains(code) ? Kind.UNKNOWN_OUTCOME : Kind.REFUSED;
            default -> Kind.UNKNOWN_OUTCOME;
        };
    }
}
