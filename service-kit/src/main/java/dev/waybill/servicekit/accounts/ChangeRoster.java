package dev.waybill.servicekit.accounts;

import dev.waybill.servicekit.restore.Continuity;
import org.springframework.stereotype.Service;

/** The one way in which a route changes the roster. It works in the caller's transaction. */
@Service
public class ChangeRoster {

    private final Accounts accounts;
    private final Comparisons comparisons;
    private final CompareRosters other;
    private final Directory directory;
    private final Continuity continuity;

    ChangeRoster(
            Accounts accounts,
            Comparisons comparisons,
            CompareRosters other,
            Directory directory,
            Continuity continuity) {
        this.accounts = accounts;
        this.comparisons = comparisons;
        this.other = other;
        this.directory = directory;
        this.continuity = continuity;
    }

    /** The stored roster, which nobody else can change until the transaction ends. */
    public Roster lock() {
        if (comparisons.lock().inDoubt(continuity.footing())) {
            throw Directory.restoring();
        }
        return accounts.read();
    }

    /** After {@link #lock}. It is in force on this instance before the request is answered. */
    public void put(Account account) {
        accounts.put(account);
        announce();
    }

    void put(LogOut logOut) {
        comparisons.lock();
        accounts.put(logOut);
        announce();
    }

    private void announce() {
        other.tellOfChange();
        directory.refreshAfterCommit();
    }
}
