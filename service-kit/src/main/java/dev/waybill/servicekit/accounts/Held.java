package dev.waybill.servicekit.accounts;

import dev.waybill.messaging.Channel;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The private message in which a service says all that it holds. It has no password, and of a key only the hash.
 *
 * @param asks the sender's time, if it wants the receiver's in return
 * @param answers the time in the message that it replies to
 */
public record Held(
        List<Account> accounts,
        List<LogOut> logOuts,
        List<Use> uses,
        @Nullable Instant asks,
        @Nullable Instant answers) {

    public static final String TOPIC = Channel.PRIVATE + "accounts";

    /** When an account was last used. */
    public record Use(Account.Id account, long created, Instant at) {}

    Roster roster() {
        return new Roster(accounts, logOuts);
    }
}
