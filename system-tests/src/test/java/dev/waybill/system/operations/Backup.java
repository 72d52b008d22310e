package dev.waybill.system.operations;

import dev.waybill.launcher.Part;
import dev.waybill.servers.Endpoint;
import dev.waybill.system.Site;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** A copy of some services' databases. The services run on, and meet the copying and the restoring as short outages. */
record Backup(Site site, List<String> databases) {

    static Backup of(Site site, Part... services) throws SQLException {
        List<String> databases = new ArrayList<>();
        for (Part service : services) {
            try (Connection own = site.installation().connect(service)) {
                databases.add(own.getCatalog());
            }
        }
        Backup backup = new Backup(site, databases);
        backup.run(
                "alter database @ allow_connections false",
                "select pg_terminate_backend(pid) from pg_stat_activity where datname = '@'",
                "create database @_backup template @",
                "alter database @ allow_connections true");
        return backup;
    }

    static Connection connect(Site site, String database) throws SQLException {
        Endpoint postgres = site.installation().endpoint(Part.POSTGRES);
        return DriverManager.getConnection(postgres.jdbcUrl(database), Endpoint.USER, postgres.password());
    }

    /** All are gone before any is back, so that none catches up from another that is about to be restored too. */
    void restore() throws SQLException {
        run("drop database @ with (force)", "alter database @_backup rename to @");
    }

    /** Returns when both services answer again, past the half second in which their pools trust a connection unchecked. */
    private void run(String... statements) throws SQLException {
        try (Connection server = connect(site, "postgres");
                Statement statement = server.createStatement()) {
            for (String sql : statements) {
                for (String database : databases) {
                    statement.execute(sql.replace("@", database));
                }
            }
        }
        Site.eventually()
                .during(Duration.ofMillis(600))
                .until(() -> site.orders().get("/audit").status() == 200
                        && site.delivery().get("/audit").status() == 200);
    }
}
