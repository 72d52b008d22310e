package dev.waybill.drill.stage;

import dev.waybill.launcher.Installation;
import dev.waybill.launcher.Instance;
import dev.waybill.launcher.Part;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;

/** What it takes to explain a violation, which its seed may not bring back. */
public final class Evidence {

    private Evidence() {}

    /** Copies the logs, and each service's tables as JSON lines, to a new folder under that one. */
    public static Path keep(Installation installation, Path parent) {
        try {
            Path folder = Files.createTempDirectory(parent, "waybill-drill-");
            for (Instance instance : installation.instances()) {
                Files.copy(instance.log(), folder.resolve(instance.log().getFileName()));
            }
            for (Part service : List.of(Part.ORDER_SERVICE, Part.DELIVERY_SERVICE)) {
                try (Connection database = installation.connect(service)) {
                    copyTables(database, Files.createDirectory(folder.resolve(database.getCatalog())));
                }
            }
            return folder;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (SQLException e) {
            throw new IllegalStateException("The drill could not copy the tables", e);
        }
    }

    private static void copyTables(Connection database, Path folder) throws SQLException, IOException {
        for (String table : texts(database, "select relid::regclass::text from pg_stat_user_tables")) {
            Files.write(
                    folder.resolve(table + ".jsonl"),
                    texts(database, "select to_jsonb(its_row)::text from " + table + " its_row"));
        }
    }

    private static List<String> texts(Connection database, String query) throws SQLException {
        try (Statement statement = database.createStatement();
                ResultSet rows = statement.executeQuery(query)) {
            List<String> texts = new ArrayList<>();
            while (rows.next()) {
                texts.add(rows.getString(1));
            }
            return texts;
        }
    }
}
