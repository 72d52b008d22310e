package dev.waybill.delivery.setup;

import dev.waybill.contracts.shipping.AccountRequest;
import dev.waybill.contracts.shipping.AccountView;
import dev.waybill.contracts.shipping.ShipFrom;
import dev.waybill.contracts.shipping.ShipFromView;
import dev.waybill.delivery.carrier.easypost.api.FormerKeys;
import dev.waybill.delivery.method.Account;
import dev.waybill.delivery.method.ReconsiderShipments;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.audit.AuditLog;
import dev.waybill.servicekit.audit.Changes;
import dev.waybill.servicekit.problem.Refusal;
import dev.waybill.servicekit.secrets.SecretBox;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Shows and changes the shop's address and its carrier account. */
@Service
class EditSender {

    private final StoredSetup stored;
    private final Defaults defaults;
    private final SecretBox secrets;
    private final FormerKeys formerKeys;
    private final ReconsiderShipments reconsider;
    private final AuditLog audit;

    EditSender(
            StoredSetup stored,
            Defaults defaults,
            SecretBox secrets,
            FormerKeys formerKeys,
            ReconsiderShipments reconsider,
            AuditLog audit) {
        this.stored = stored;
        this.defaults = defaults;
        this.secrets = secrets;
        this.formerKeys = formerKeys;
        this.reconsider = reconsider;
        this.audit = audit;
    }

    ShipFromView shipFrom() {
        return stored.shipFrom()
                .map(own -> new ShipFromView(own.address(), own.version()))
                .orElseGet(() -> new ShipFromView(defaults.shipFrom(), 0));
    }

    @Transactional
    ShipFromView put(ShipFrom given, @Nullable String ifMatch, Caller caller) {
        if (!Locale.getISOCountries(Locale.IsoCountryCode.PART1_ALPHA2).contains(given.country())) {
            throw Refusal.invalid("/country", "is not the code of a country");
        }
        stored.beginEdit();
        ShipFrom before = shipFrom().address();
        StoredShipFrom own = stored.shipFrom().orElseGet(StoredShipFrom::new);
        Tagged.requireUnchanged(ifMatch, own);
        own.countEdit();
        own.describe(given);
        stored.keep(own);
        audit.record(caller, "ship_from.put", "ship-from", SetupChanges.ofShipFrom(before, given));
        return new ShipFromView(given, own.version());
    }

    AccountView account() {
        return viewOf(stored.account().orElseGet(StoredAccount::new));
    }

    @Transactional
    AccountView put(AccountRequest given, @Nullable String ifMatch, Caller caller) {
        if (given.apiKey() == null && given.webhookSecret() == null) {
            throw Refusal.invalid("", "must have apiKey or webhookSecret");
        }
        stored.beginEdit();
        StoredAccount own = stored.account().orElseGet(StoredAccount::new);
        Tagged.requireUnchanged(ifMatch, own);
        own.countEdit();
        formerKeys.keep(own.account(defaults.account(), secrets));
        own.describe(given, secrets);
        stored.keep(own);
        reconsider.soon();
        audit.record(
                caller,
                "carrier.put",
                "easypost",
                Changes.none()
                        .secret("API key", given.apiKey() != null)
                        .secret("Webhook secret", given.webhookSecret() != null));
        return viewOf(own);
    }

    private AccountView viewOf(StoredAccount own) {
        Account account = own.account(defaults.account(), secrets);
        return new AccountView(
                account.hasKey(), !account.webhookSecret().isEmpty(), account.isForTests(), own.version());
    }
}
