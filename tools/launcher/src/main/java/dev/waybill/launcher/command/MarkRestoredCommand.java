package dev.waybill.launcher.command;

import dev.waybill.launcher.Homes;
import dev.waybill.launcher.Part;
import dev.waybill.launcher.Wiring;
import dev.waybill.servers.Endpoint;
import dev.waybill.servers.ServerFailure;
import dev.waybill.servers.postgres.Postgres;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** A snapshot of a disk brings back all that could tell it from a restart, so its owner has to say what it is. */
@Command(name = "mark-restored", description = "Tell the services that their databases are from a snapshot of a disk.")
final class MarkRestoredCommand implements Runnable {

    /** No table has that id, so the service finds that this is not the database which it remembers. */
    private static final String FORGET_IDENTITY =
            "update service_kit.continuity set mark = '', identity = '{\"table\": 0}'";

    @Parameters(
            paramLabel = "JDBC_URL",
            description = "Databases on your own server, in place of the home's. The password is $PGPASSWORD.")
    List<String> urls = new ArrayList<>();

    @Override
    public void run() {
        if (urls.isEmpty()) {
            markHome();
        } else {
            var login = new Properties();
            Optional.ofNullable(System.getenv("PGPASSWORD")).ifPresent(it -> login.setProperty("password", it));
            urls.forEach(url -> mark(url, login));
        }
    }

    private static void markHome() {
        var parts = Homes.theOne();
        var server = parts.plan().endpoint(Part.POSTGRES);
        var login = new Properties();
        login.setProperty("user", Endpoint.USER);
        login.setProperty("password", server.password());
        Homes.whilePostgresRuns(parts.home(), new Postgres(parts.home(), server), () -> {
            mark(server.jdbcUrl(Wiring.ORDER_DATABASE), login);
            mark(server.jdbcUrl(Wiring.DELIVERY_DATABASE), login);
        });
    }

    private static void mark(String url, Properties login) {
        var shown = url.replaceFirst("\\?.*", "");
        try (var connection = DriverManager.getConnection(url, login);
                var statement = connection.createStatement()) {
            statement.executeUpdate(FORGET_IDENTITY);
        } catch (SQLException e) {
            throw new ServerFailure("Cannot mark " + shown + " as restored", e);
        }
        System.out.println(shown + " counts as restored. Its service catches up before it ships anything.");
    }
}
