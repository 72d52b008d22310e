package dev.waybill.servicekit.commit;

import org.springframework.dao.CannotAcquireLockException;

/** The work needs a row that another transaction is known to keep locked, so it did not wait. Other work may go on. */
public final class RowLocked extends CannotAcquireLockException {

    public RowLocked(String what) {
        super(what + " is locked by another transaction");
    }
}
