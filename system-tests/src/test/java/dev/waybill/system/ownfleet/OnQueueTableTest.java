package dev.waybill.system.ownfleet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.launcher.Part;
import dev.waybill.launcher.Transport;
import dev.waybill.system.Customers;

class OnQueueTableTest extends OnEitherTransport {

    OnQueueTableTest() {
        super(Transport.QUEUE_TABLE, Part.POSTGRES);
    }

    /** The orders' database has stopped with it. */
    @Override
    void whileTheTransportIsStopped(Customers customers) {
        assertThat(site.orders()
                        .get("/orders")
                        .expect(503, "database_unavailable")
                        .header("Retry-After"))
                .isNotEmpty();
    }
}
