package dev.waybill.contracts.settings;

import java.util.List;
import java.util.stream.Stream;

/** Every setting under {@code waybill.}, without that prefix. {@code NAME} stands for a name of the owner's choice. */
public final class SettingNames {

    public static final List<String> ALL = Stream.of(
                    under("", "carrier dashboard-url public-url secret-key stalled-after transport"),
                    under("bench.", "kept-for"),
                    under("dashboard.", "api-key delivery-url order-url timeout tracking-per-minute"),
                    under("dashboard.users.NAME.", "password-hash role"),
                    under("easypost.", "api-key base-url concurrency hold-for labels-per-second max-backoff"),
                    under("easypost.", "poll-after timeout webhook-secret"),
                    under("easypost.parcel.", "height-cm length-cm packaging-grams width-cm"),
                    under("jobs.", "housekeeping-interval keep-failed max-waiting poll-interval"),
                    under("keys.NAME.", "names-users role sha256"),
                    under("label.", "fonts"),
                    under("messaging.", "attempt-pause attempts batch-size check-interval consumers lease linger"),
                    under("messaging.", "outage-pause poll-interval send-timeout"),
                    under("pick.", "enabled"),
                    under("queue-table.", "password url username"),
                    under("reconcile.", "interval lag quiet"),
                    under("retention.", "audit personal-data pictures"),
                    under("sales.", "admission batch-size claim-after consumer linger orders-per-second"),
                    under("ship-from.", "city country name phone postcode region street1 street2"),
                    under("sms.", "account-sid auth-token base-url from per-second public-url quiet-hours"),
                    under("sms.", "settle-after timeout"),
                    under("stores.", "overlap poll-every public-url reads-per-second sweep-every timeout"),
                    under("stores.", "write-again-after writes-per-second"),
                    under("webhooks.", "allowed-networks retention retry-after rotation timeout"))
            .flatMap(List::stream)
            .toList();

    private SettingNames() {}

    private static List<String> under(String group, String names) {
        return Stream.of(names.split(" ", -1)).map(name -> group + name).toList();
    }
}
