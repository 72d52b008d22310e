package dev.waybill.system.upgrade;

import static java.util.stream.Collectors.joining;

import dev.waybill.servers.PrivateFiles;
import dev.waybill.system.command.UnpackedArchive;
import java.net.URI;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;

/** A home as the {@code waybill} command of one release runs it. Several releases can take turns on one folder. */
record LaunchedHome(UnpackedArchive release, Path folder) {

    /** The lines run in the release's folder. */
    String sh(String lines) {
        return release.sh("export WAYBILL_HOME='%s'\n%s".formatted(folder, lines));
    }

    /** Also turns the optimising compiler off, since these homes start often and take few orders. */
    void configure(Map<String, String> settings) {
        for (String service : List.of("order-service", "delivery-service")) {
            PrivateFiles.write(folder.resolve("config/" + service + ".options"), "-XX:TieredStopAtLevel=1\n");
        }
        PrivateFiles.write(
                folder.resolve("config/waybill.yml"),
                settings.entrySet().stream()
                        .map(setting -> "%s: '%s'%n".formatted(setting.getKey(), setting.getValue()))
                        .collect(joining()));
    }

    Shop shop() {
        return new Shop(release.api(folder.toString(), "ORDER"), release.api(folder.toString(), "DELIVERY"));
    }

    boolean usesRabbitMq() {
        return release.env(folder.toString()).containsKey("WAYBILL_AMQP_URL");
    }

    URI urlOf(String database) {
        return URI.create(release.env(folder.toString()).get("WAYBILL_ORDER_DB_URL"))
                .resolve(database);
    }

    Connection connect(String database) throws SQLException {
        URI url = urlOf(database);
        String[] login = url.getUserInfo().split(":", 2);
        return DriverManager.getConnection(
                "jdbc:postgresql://%s:%d/%s".formatted(url.getHost(), url.getPort(), database), login[0], login[1]);
    }

    void sql(String database, String statement) throws SQLException {
        try (var connection = connect(database);
                var run = connection.createStatement()) {
            run.execute(statement);
        }
    }
}
