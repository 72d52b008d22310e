package dev.waybill.sandbox.sms;

import dev.waybill.sandbox.control.Controls;
import dev.waybill.sandbox.control.Gate;
import dev.waybill.sandbox.control.Ledger;
import dev.waybill.sandbox.http.Callbacks;
import dev.waybill.sandbox.http.Router;
import dev.waybill.sandbox.journal.Journal;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The SMS provider as the rest of the sandbox sees it. */
public final class Twilio implements AutoCloseable {

    private final Account account;
    private final Controls controls;
    private final Journal<Text> texts;
    private final SmsProvider provider;

    public record Account(String sid, String authToken) {}

    public Twilio(Account account, @Nullable Path data, Controls controls, Callbacks callbacks) {
        this.account = account;
        this.controls = controls;
        texts = new Journal<>(data, "texts.jsonl", Text.class, Text::sid);
        provider = new SmsProvider(texts, controls, new TwilioCallbacks(callbacks, account));
    }

    public void addTo(Router router, Gate gate) {
        new TwilioRoutes(provider, gate, controls, account).addTo(router);
    }

    /** The messages that were accepted for sending, oldest first. */
    public List<Ledger.Message> messages() {
        return texts.all().stream()
                .filter(text -> !text.inbound())
                .map(text -> new Ledger.Message(text.sid(), text.to(), text.body(), text.at()))
                .toList();
    }

    public void receive(String from, String body) {
        provider.receive(from, body);
    }

    @Override
    public void close() {
        texts.close();
    }
}
