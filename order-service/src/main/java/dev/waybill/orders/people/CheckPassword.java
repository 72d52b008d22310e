package dev.waybill.orders.people;

import dev.waybill.servicekit.accounts.Account;
import dev.waybill.servicekit.accounts.Directory;
import dev.waybill.servicekit.accounts.LastUses;
import dev.waybill.servicekit.problem.Refusal;
import java.util.Optional;
import org.springframework.stereotype.Service;

/** A hash takes a tenth of a second, so no transaction is open meanwhile. The dashboard slows down guessing. */
@Service
class CheckPassword {

    private final Directory directory;
    private final Passwords passwords;
    private final LastUses uses;

    CheckPassword(Directory directory, Passwords passwords, LastUses uses) {
        this.directory = directory;
        this.passwords = passwords;
        this.uses = uses;
    }

    /** Empty alike for a wrong password and an unknown name. */
    Optional<Account> ownerOf(String name, String password) {
        directory.refresh();
        Optional<Account> person = directory.trusted().find(Account.Kind.USER, name);
        if (!Secrets.matches(password, person.flatMap(passwords::hashOf).orElse(null))) {
            return Optional.empty();
        }
        person.ifPresent(uses::note);
        return person;
    }

    static Refusal notCurrent() {
        return Refusal.invalid("wrong_password", "/current", "is not your current password");
    }
}
