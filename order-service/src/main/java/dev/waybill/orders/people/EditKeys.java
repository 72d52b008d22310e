package dev.waybill.orders.people;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waybill.contracts.people.NewKey;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.access.ConfiguredKeys;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.access.Sha256;
import dev.waybill.servicekit.accounts.Account;
import dev.waybill.servicekit.accounts.ChangeRoster;
import dev.waybill.servicekit.audit.AuditLog;
import dev.waybill.servicekit.audit.Changes;
import dev.waybill.servicekit.commit.DatabaseClock;
import dev.waybill.servicekit.problem.Refusal;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

@Service
@Transactional
class EditKeys {

    private final ChangeRoster roster;
    private final ConfiguredKeys configured;
    private final DatabaseClock clock;
    private final AuditLog audit;

    EditKeys(ChangeRoster roster, ConfiguredKeys configured, DatabaseClock clock, AuditLog audit) {
        this.roster = roster;
        this.configured = configured;
        this.clock = clock;
        this.audit = audit;
    }

    Account add(NewKey given, String secret, Caller caller) {
        if (configured.has(given.name())) {
            throw Vacancy.taken();
        }
        long version = Vacancy.claim(roster.lock(), Account.Kind.KEY, given.name(), clock.now());
        Account key = Account.key(
                given.name(), Role.valueOf(given.role().name()), Sha256.hex(secret.getBytes(UTF_8)), version);
        roster.put(key);
        audit.record(caller, "key.add", key.name(), Changes.one("Role", null, key.role()));
        return key;
    }

    void remove(String name, Caller caller) {
        Account key = roster.lock()
                .find(Account.Kind.KEY, name)
                .orElseThrow(() -> configured.has(name)
                        ? Refusal.conflict(
                                "in_settings", "This key is in the settings. Take it out there, and restart.")
                        : Refusal.notFound("key " + name));
        roster.put(key.asRemoved());
        audit.record(caller, "key.remove", key.name(), Changes.one("Role", key.role(), null));
    }
}
