package dev.waybill.orders.people;

import dev.waybill.contracts.Problem;
import dev.waybill.servicekit.accounts.Account;
import dev.waybill.servicekit.accounts.Roster;
import dev.waybill.servicekit.commit.Versions;
import dev.waybill.servicekit.problem.Refusal;
import java.time.Instant;
import java.util.List;
import org.springframework.http.HttpStatus;

/** Room for a new person or key. */
final class Vacancy {

    /** Of each kind. The services send each other all accounts in one message. */
    static final int MOST = 500;

    private Vacancy() {}

    /** The first version for an account of this name, which is later than any that the name has had. */
    static long claim(Roster roster, Account.Kind kind, String name, Instant now) {
        if (roster.find(kind, name).isPresent()) {
            throw taken();
        }
        if (roster.all(kind).size() >= MOST) {
            throw Refusal.conflict(
                    "too_many", "There are %d %ss already. Remove one first.".formatted(MOST, kind.wireName()));
        }
        return Versions.next(roster.everHeld(kind, name).map(Account::version).orElse(0L), now);
    }

    static Refusal taken() {
        return Refusal.of(HttpStatus.CONFLICT, "name_taken", List.of(new Problem.FieldError("/name", "is taken")));
    }
}
