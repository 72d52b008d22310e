package dev.waybill.orders.webhook;

import com.standardwebhooks.Webhook;
import dev.waybill.servicekit.problem.Refusal;
import dev.waybill.servicekit.secrets.SecretBox;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.stereotype.Component;

/** The endpoints' secrets as they are stored: sealed, or as release 1 left them until the next start. */
@Component
class SigningSecrets implements SmartInitializingSingleton {

    private static final Logger log = LoggerFactory.getLogger(SigningSecrets.class);
    private static final int BYTES = 32;
    private static final SecureRandom RANDOM = new SecureRandom();

    private final SecretBox box;
    private final Endpoints endpoints;

    SigningSecrets(SecretBox box, Endpoints endpoints) {
        this.box = box;
        this.endpoints = endpoints;
    }

    /** A new one, ready to store. */
    String make() {
        var bytes = new byte[BYTES];
        RANDOM.nextBytes(bytes);
        String secret = Webhook.SECRET_PREFIX + Base64.getEncoder().encodeToString(bytes);
        return box.seal(secret);
    }

    String open(String stored) {
        return SecretBox.isSealed(stored) ? box.open(stored) : stored;
    }

    /** The current secret comes first, and must open. A replaced one need not: that may be why it was replaced. */
    List<String> openAll(List<String> stored) {
        return Stream.concat(Stream.of(stored.get(0)), stored.stream().skip(1).filter(this::opens))
                .map(this::open)
                .toList();
    }

    /** Before the first request: a rush of those could leave it no connection, which would end the service. */
    @Override
    public void afterSingletonsInstantiated() {
        sealTheReadable();
    }

    /** Seals nothing under a key that is known to be wrong, since putting the right one back would lose it. */
    void sealTheReadable() {
        if (!endpoints.currentSecrets().stream().allMatch(this::opens)) {
            log.error(
                    "Webhooks wait, because {} is not the key that encrypted their secrets. Put that key back, or"
                            + " rotate them.",
                    SecretBox.SETTING);
        } else {
            endpoints.allSecrets().stream()
                    .filter(stored -> !SecretBox.isSealed(stored))
                    .forEach(readable -> endpoints.rewriteSecret(readable, box.seal(readable)));
        }
    }

    private boolean opens(String stored) {
        try {
            open(stored);
            return true;
        } catch (Refusal otherKey) {
            return false;
        }
    }
}
