package dev.waybill.orders.sale;

import dev.waybill.messaging.Doorbell;
import java.time.Duration;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** Calls this instance's {@link SaleKeeper} before its next round is due. */
@Component
class KeeperBell {

    private final Doorbell doorbell = new Doorbell();

    void ring() {
        doorbell.ring();
    }

    void ringAfterCommit() {
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void afterCommit() {
                ring();
            }
        });
    }

    void await(Duration limit) throws InterruptedException {
        doorbell.await(limit);
    }
}
