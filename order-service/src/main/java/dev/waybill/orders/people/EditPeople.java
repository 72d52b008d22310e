package dev.waybill.orders.people;

import dev.waybill.contracts.people.NewUser;
import dev.waybill.contracts.people.UserView;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.accounts.Account;
import dev.waybill.servicekit.accounts.ChangeRoster;
import dev.waybill.servicekit.accounts.Roster;
import dev.waybill.servicekit.audit.AuditLog;
import dev.waybill.servicekit.audit.Changes;
import dev.waybill.servicekit.commit.DatabaseClock;
import dev.waybill.servicekit.problem.Refusal;
import dev.waybill.servicekit.web.EntityTags;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Each change ends the person's log-ins, because it gives their account a new version. */
@Service
@Transactional
class EditPeople {

    private final ChangeRoster roster;
    private final Passwords passwords;
    private final DatabaseClock clock;
    private final AuditLog audit;

    EditPeople(ChangeRoster roster, Passwords passwords, DatabaseClock clock, AuditLog audit) {
        this.roster = roster;
        this.passwords = passwords;
        this.clock = clock;
        this.audit = audit;
    }

    UserView add(NewUser given, String hash, Caller caller) {
        long version = Vacancy.claim(roster.lock(), Account.Kind.USER, given.name(), clock.now());
        Account person = Account.user(given.name(), Role.valueOf(given.role().name()), version);
        roster.put(person);
        passwords.put(person, hash, /* chosen= */ false);
        audit.record(caller, "user.add", person.name(), Changes.one("Role", null, person.role()));
        return passwords.viewOf(person);
    }

    UserView changeRole(String name, Role role, @Nullable String ifMatch, Caller caller) {
        Roster people = roster.lock();
        Account before = named(name, people);
        EntityTags.requireUnchanged(ifMatch, before.version());
        if (before.role() == role) {
            return passwords.viewOf(before);
        }
        requireAnotherAdmin(before, people, caller);
        Account after = before.withRole(role, clock.now());
        roster.put(after);
        audit.record(caller, "user.change", after.name(), Changes.one("Role", before.role(), role));
        return passwords.viewOf(after);
    }

    UserView reset(String name, String hash, Caller caller) {
        return setPassword(named(name, roster.lock()), hash, /* chosen= */ false, caller);
    }

    /** The person is as they were when their current password was checked. */
    UserView choosePassword(Account checked, String hash, Caller caller) {
        Account person = named(checked.name(), roster.lock());
        if (person.secretVersion() != checked.secretVersion()) {
            throw CheckPassword.notCurrent();
        }
        return setPassword(person, hash, /* chosen= */ true, caller);
    }

    void remove(String name, @Nullable String ifMatch, Caller caller) {
        Roster people = roster.lock();
        Account person = named(name, people);
        EntityTags.requireUnchanged(ifMatch, person.version());
        requireAnotherAdmin(person, people, caller);
        roster.put(person.asRemoved());
        passwords.remove(person);
        audit.record(caller, "user.remove", person.name(), Changes.one("Role", person.role(), null));
    }

    static Account named(String name, Roster people) {
        return people.find(Account.Kind.USER, name).orElseThrow(() -> Refusal.notFound("user " + name));
    }

    private UserView setPassword(Account before, String hash, boolean chosen, Caller caller) {
        Account after = before.withNewSecret(clock.now());
        roster.put(after);
        passwords.put(after, hash, chosen);
        audit.record(
                caller,
                chosen ? "user.password" : "user.reset",
                after.name(),
                Changes.between(before, after).secret("Password", true));
        return passwords.viewOf(after);
    }

    /** An admin of the dashboard's settings counts too, but is known here only when they are the one who asks. */
    private static void requireAnotherAdmin(Account leaving, Roster people, Caller caller) {
        String asking = caller.user();
        boolean askedByAnAdminInTheSettings =
                asking != null && people.everHeld(Account.Kind.USER, asking).isEmpty();
        if (people.people(Role.ADMIN).equals(List.of(leaving.name())) && !askedByAnAdminInTheSettings) {
            throw Refusal.conflict(
                    "last_admin", leaving.name() + " is the last admin. Make somebody else an admin first.");
        }
    }
}
