package dev.waybill.sandbox.sms;

import dev.waybill.sandbox.control.Controls;
import dev.waybill.sandbox.journal.Ids;
import dev.waybill.sandbox.journal.Journal;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Takes text messages, each as often as it is sent, and refuses those to customers who said STOP. */
final class SmsProvider {

    private static final String OWN_NUMBER = "+12025550100";
    private static final String INVALID = "+12025550191";
    private static final String OPTED_OUT = "+12025550192";
    private static final String UNREACHABLE = "+12025550193";
    private static final String OPTED_OUT_LATE = "+12025550194";
    private static final String CLOSED_COUNTRY = "+53";
    private static final Pattern E164 = Pattern.compile("\\+[1-9]\\d{6,14}");
    private static final Set<String> STOP =
            Set.of("STOP", "STOPALL", "UNSUBSCRIBE", "CANCEL", "END", "QUIT", "REVOKE", "OPTOUT");
    private static final Set<String> START = Set.of("START", "UNSTOP", "YES");
    private static final int MAX_LENGTH = 1600;

    private final Map<String, List<Text>> byCustomer = new ConcurrentHashMap<>();
    private final Set<String> optedOut = ConcurrentHashMap.newKeySet();
    private final Journal<Text> texts;
    private final Controls controls;
    private final TwilioCallbacks callbacks;

    SmsProvider(Journal<Text> texts, Controls controls, TwilioCallbacks callbacks) {
        this.texts = texts;
        this.controls = controls;
        this.callbacks = callbacks;
        optedOut.add(OPTED_OUT);
        texts.all().forEach(this::remember);
    }

    Text send(String from, String to, String body, @Nullable String statusCallback) {
        refuseIf(to.isEmpty(), 21604, "A 'To' phone number is required.");
        refuseIf(from.isEmpty(), 21603, "A 'From' phone number is required.");
        refuseIf(body.isEmpty(), 21602, "A message body is required.");
        refuseIf(body.length() > MAX_LENGTH, 21617, "The message body is longer than 1600 characters.");
        refuseIf(to.equals(INVALID) || !E164.matcher(to).matches(), 21211, "The 'To' number is not valid.");
        refuseIf(to.startsWith(CLOSED_COUNTRY), 21606, "The 'From' number cannot send to this destination.");
        refuseIf(optedOut.contains(to), 21610, "The recipient has unsubscribed.");
        var text = remember(
                texts.save(new Text(Ids.random("SM"), from, to, body, false, Instant.now(), laterErrorFor(to))));
        if (statusCallback != null) {
            callbacks.reportProgress(text, statusCallback);
        }
        return text;
    }

    void receive(String from, String body) {
        var text = remember(texts.save(new Text(Ids.random("SM"), from, OWN_NUMBER, body, true, Instant.now(), null)));
        controls.currentInboundUrl().ifPresent(url -> callbacks.forward(text, url));
    }

    Optional<Text> find(String sid) {
        return texts.find(sid);
    }

    /** Newest first. The list lags: it leaves out what is still queued. */
    List<Text> list(@Nullable String from, @Nullable String to) {
        var now = Instant.now();
        var candidates = to == null || to.equals(OWN_NUMBER) ? texts.all() : byCustomer.getOrDefault(to, List.of());
        return candidates.stream()
                .filter(text -> to == null || text.to().equals(to))
                .filter(text -> from == null || text.from().equals(from))
                .filter(text -> !text.isQueued(now))
                .sorted(Comparator.comparing(Text::at).reversed())
                .toList();
    }

    /** What a message that was taken meets on its way. */
    private @Nullable Integer laterErrorFor(String to) {
        if (controls.hasUnregisteredSender()) {
            return 30034;
        }
        return Map.of(UNREACHABLE, 30003, OPTED_OUT_LATE, 21610).get(to);
    }

    private Text remember(Text text) {
        byCustomer
                .computeIfAbsent(text.customer(), number -> new CopyOnWriteArrayList<>())
                .add(text);
        var keyword = text.inbound() ? text.body().strip().toUpperCase(Locale.ROOT) : "";
        if (STOP.contains(keyword)) {
            optedOut.add(text.from());
        } else if (START.contains(keyword)) {
            optedOut.remove(text.from());
        }
        return text;
    }

    private static void refuseIf(boolean wrong, int code, String message) {
        if (wrong) {
            throw TwilioErrors.of(400, code, message);
        }
    }
}
