package dev.waybill.orders.people;

import static java.util.stream.Collectors.toMap;

import dev.waybill.contracts.people.PersonRole;
import dev.waybill.contracts.people.UserView;
import dev.waybill.servicekit.accounts.Account;
import dev.waybill.servicekit.accounts.LastUses;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** The hashes of people's passwords, which never leave this service. */
@Repository
class Passwords {

    private record Stored(String name, long version, boolean chosen) {}

    private final JdbcClient db;
    private final LastUses uses;

    Passwords(JdbcClient db, LastUses uses) {
        this.db = db;
        this.uses = uses;
    }

    void put(Account person, String hash, boolean chosen) {
        db.sql("""
                insert into passwords (name, version, bcrypt, chosen) values (?, ?, ?, ?)
                on conflict (name) do update
                set version = excluded.version, bcrypt = excluded.bcrypt, chosen = excluded.chosen
                """)
                .params(person.id().name(), person.secretVersion(), hash, chosen)
                .update();
    }

    void remove(Account person) {
        db.sql("delete from passwords where name = ?").param(person.id().name()).update();
    }

    Optional<String> hashOf(Account person) {
        return db.sql("select bcrypt from passwords where name = ? and version = ?")
                .params(person.id().name(), person.secretVersion())
                .query(String.class)
                .optional();
    }

    UserView viewOf(Account person) {
        return viewsOf(List.of(person)).get(0);
    }

    List<UserView> viewsOf(List<Account> people) {
        Map<Account.Id, Instant> lastUses = uses.byAccount();
        Map<String, Stored> passwords =
                db.sql("select name, version, chosen from passwords").query(Stored.class).list().stream()
                        .collect(toMap(Stored::name, stored -> stored));
        return people.stream()
                .map(person -> new UserView(
                        person.name(),
                        PersonRole.valueOf(person.role().name()),
                        stateOf(person, passwords.get(person.id().name())),
                        person.createdAt(),
                        lastUses.get(person.id()),
                        person.version(),
                        null))
                .toList();
    }

    private static UserView.PasswordState stateOf(Account person, @Nullable Stored password) {
        if (password == null || password.version() != person.secretVersion()) {
            return UserView.PasswordState.LOST;
        }
        return password.chosen() ? UserView.PasswordState.CHOSEN : UserView.PasswordState.FIRST;
    }
}
