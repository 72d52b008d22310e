package dev.waybill.dashboard.attention;

import java.util.List;
import java.util.stream.Stream;

/** What an operator can do about something that is stuck. */
public enum Fix {
    CORRECT_ADDRESS("Correct address", "", ""),
    REPLACE("Send a replacement", "", ""),
    RETRY("Retry", "Retry %s?", "The retry worked for %s."),
    PULLED("Mark as pulled", "Mark %s as pulled from the outgoing parcels?", "Marked %s as pulled."),
    WRITE_OFF("Close without replacing", "Close %s without a replacement?", "Closed %s without a replacement."),
    CONFIRM("Confirm", "Confirm %s? A parcel that has no label gets one.", "Confirmed %s."),
    REPLAY("Replay", "Replay %s?", "Replayed %s."),
    ENABLE("Enable", "Enable %s?", "Enabled %s."),
    ASK_AGAIN(
            "Ask again",
            "Ask the delivery service again about every open order, including %s?",
            "The delivery service has answered for %s."),
    CANCEL("Cancel order", "Cancel the order of %s? This cannot be undone.", "Cancelled the order of %s."),
    CLOSE_AS_LOST("Close as lost", "Close %s as lost? This cannot be undone.", "Closed %s as lost."),
    DISCARD("Discard", "Discard %s? This cannot be undone.", "Discarded %s.");

    private final String label;
    private final String question;
    private final String report;

    Fix(String label, String question, String report) {
        this.label = label;
        this.question = question;
        this.report = report;
    }

    /** The delivery service clears any attention by a retry. For some causes, that means something else to a person. */
    public static Fix retryOf(String cause) {
        return switch (cause) {
            case "repack" -> PULLED;
            case "lost" -> WRITE_OFF;
            case "duplicate_reference", "restored" -> CONFIRM;
            default -> RETRY;
        };
    }

    /** Those of the delivery service's action names that are fixes, in its order. */
    static List<Fix> named(List<String> actions, String cause) {
        return actions.stream()
                .flatMap(action -> Stream.of(values()).filter(fix -> fix.name().equalsIgnoreCase(action)))
                .map(fix -> fix == RETRY ? retryOf(cause) : fix)
                .toList();
    }

    public String label() {
        return label;
    }

    public String question(String things) {
        return question.replace("%s", things);
    }

    public String report(String things) {
        return report.replace("%s", things);
    }

    /** Whether it takes a form, and so is a link and never done in bulk. */
    public boolean needsForm() {
        return this == CORRECT_ADDRESS || this == REPLACE;
    }

    public boolean irreversible() {
        return this == CONFIRM || this == CANCEL || this == CLOSE_AS_LOST || this == DISCARD;
    }
}
