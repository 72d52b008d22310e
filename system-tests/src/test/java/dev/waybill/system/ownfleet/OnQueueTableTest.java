package dev.waybill.system.ownfleet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.launcher.Part;
import dev.waybill.launcher.Transport;
import dev.waybill.servers.Endpoint;
import dev.waybill.system.Customers;
import java.sql.DriverManager;
import java.sql.SQLException;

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

    @Override
    int purgeTheReports() throws SQLException {
        Endpoint postgres = site.installation().endpoint(Part.POSTGRES);
        try (var queue = DriverManager.getConnection(postgres.jdbcUrl("queue"), Endpoint.USER, postgres.password());
                var statement = queue.createStatement()) {
            return statement.executeUpdate("delete from queue_table.messages where queue = '" + REPORTS + "'");
        }
    }
}
