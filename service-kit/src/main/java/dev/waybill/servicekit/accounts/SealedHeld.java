package dev.waybill.servicekit.accounts;

import dev.waybill.messaging.inbox.UnusableMessage;
import dev.waybill.servicekit.commit.StoredJson;
import dev.waybill.servicekit.problem.Refusal;
import dev.waybill.servicekit.secrets.SecretBox;
import org.jspecify.annotations.Nullable;

/**
 * {@link Held} as it travels. A subscriber's password for the broker also lets it write to the services' queues, so only
 * the seal shows that an account comes from the other service.
 *
 * @param held sealed JSON
 */
record SealedHeld(@Nullable String held) {

    static SealedHeld of(Held held, SecretBox box) {
        return new SealedHeld(box.seal(StoredJson.write(held)));
    }

    Held open(SecretBox box) {
        if (held == null) {
            throw notOurs();
        }
        try {
            return StoredJson.read(box.open(held), Held.class);
        } catch (Refusal otherKeyOrNone) {
            throw notOurs();
        }
    }

    private static UnusableMessage notOurs() {
        return new UnusableMessage("These accounts are not sealed with this service's " + SecretBox.SETTING
                + ". Either the other service has another key, or it did not send them.");
    }
}
