package dev.waybill.benchmarks.migration;

import dev.waybill.benchmarks.History;
import dev.waybill.launcher.Distribution;
import dev.waybill.launcher.Installation;
import dev.waybill.launcher.Part;
import java.io.IOException;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.UUID;

/** The databases that the upgrade test recorded from release 1, with a history of delivered orders added. */
record Release1Shop(Installation installation) {

    private static final String RECORDINGS = "system-tests/src/test/releases/1";

    /** PostgreSQL must run, and the services must never have. */
    void store(History history) throws IOException, SQLException {
        // Without its waiting work and its webhook, the recorded shop calls nobody.
        load(Part.ORDER_SERVICE, "orders.sql", "messaging.jobs, messaging.outbox, public.webhook_endpoints");
        load(Part.DELIVERY_SERVICE, "delivery.sql", "messaging.jobs, messaging.outbox");
        try (Connection orders = installation.connect(Part.ORDER_SERVICE);
                Connection delivery = installation.connect(Part.DELIVERY_SERVICE);
                Statement statement = orders.createStatement()) {
            ResultSet delivered = statement.executeQuery("select id from orders where reference = 'texted'");
            delivered.next();
            UUID model = delivered.getObject(1, UUID.class);
            history.writeOrders(orders, model);
            history.writeSearchWords(orders, model);
            history.writeTimelines(orders, model);
            history.writeShipments(delivery, model);
            // Else the migrations would share the disk with what is still to be written of all this.
            statement.execute("checkpoint");
        }
    }

    private void load(Part service, String recording, String tablesToEmpty) throws IOException, SQLException {
        try (Connection database = installation.connect(service);
                Statement statement = database.createStatement()) {
            statement.setEscapeProcessing(false);
            statement.execute(
                    Files.readString(Distribution.root().resolve(RECORDINGS).resolve(recording)));
            statement.execute("truncate " + tablesToEmpty + " cascade");
        }
    }
}
