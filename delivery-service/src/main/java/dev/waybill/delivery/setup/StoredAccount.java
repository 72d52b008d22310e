package dev.waybill.delivery.setup;

import dev.waybill.contracts.shipping.AccountRequest;
import dev.waybill.delivery.method.Account;
import dev.waybill.servicekit.problem.Refusal;
import dev.waybill.servicekit.secrets.SecretBox;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import org.jspecify.annotations.Nullable;

/** The carrier's secrets, encrypted. */
@Entity
@Table(name = "carrier_account")
class StoredAccount extends Edited {

    @Id
    @SuppressWarnings({"unused", "FieldCanBeFinal"})
    private boolean onlyRow = true;

    private @Nullable String apiKey;
    private @Nullable String webhookSecret;

    protected StoredAccount() {}

    void describe(AccountRequest given, SecretBox secrets) {
        if (given.apiKey() != null) {
            apiKey = secrets.seal(given.apiKey().strip());
        }
        if (given.webhookSecret() != null) {
            webhookSecret = secrets.seal(given.webhookSecret());
        }
    }

    /** A secret that cannot be opened must not stop the own fleet, nor give way to an older one in the settings. */
    Account account(Account settings, SecretBox secrets) {
        try {
            return new Account(
                    apiKey == null ? settings.apiKey() : secrets.open(apiKey),
                    webhookSecret == null ? settings.webhookSecret() : secrets.open(webhookSecret),
                    null);
        } catch (Refusal unreadable) {
            return new Account("", "", unreadable.problem().detail());
        }
    }
}
