package dev.waybill.delivery.staff;

import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.accounts.Account;
import dev.waybill.servicekit.accounts.Directory;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Finds the account behind a name. */
@Component
public class Staff {

    private final Directory directory;

    Staff(Directory directory) {
        this.directory = directory;
    }

    public Person of(Caller caller) {
        Account.Kind kind = caller.user() == null ? Account.Kind.KEY : Account.Kind.USER;
        return directory
                .roster()
                .find(kind, caller.actor())
                .map(account -> new Person(caller.actor(), account.created()))
                .orElseGet(() -> new Person(caller.actor(), 0));
    }

    /** The person or key of that name and role, as the accounts are stored now. */
    public Optional<Person> named(String name, Role role) {
        directory.refresh();
        return Stream.of(Account.Kind.USER, Account.Kind.KEY)
                .flatMap(kind -> directory.roster().find(kind, name).stream())
                .filter(account -> account.role() == role)
                .map(account -> new Person(account.name(), account.created()))
                .findFirst();
    }
}
