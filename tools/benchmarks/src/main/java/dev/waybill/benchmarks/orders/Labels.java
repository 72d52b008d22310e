package dev.waybill.benchmarks.orders;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;

/** Tells which orders have their label, as far as the order service's database has committed. */
@FunctionalInterface
public interface Labels {

    /** Those of the references whose orders are labelled. */
    List<String> among(List<String> references);

    /** Reads the tables. Asking over HTTP would cost as much as the work that is measured. */
    static Labels in(Connection orderDatabase) throws SQLException {
        try (Statement statement = orderDatabase.createStatement()) {
            statement.execute("set enable_seqscan = off; set enable_bitmapscan = off");
        }
        // As a subquery, the list does not make each look plan anew.
        String sql = "select reference, tracking_code from " + tablesIn(orderDatabase)
                + " where reference = any ((select ?)::text[])";
        return references -> {
            try (PreparedStatement query = orderDatabase.prepareStatement(sql)) {
                query.setObject(1, references.toArray(String[]::new));
                return labelled(query.executeQuery());
            } catch (SQLException e) {
                throw new IllegalStateException("The orders cannot be read", e);
            }
        };
    }

    /** Where orders have their {@code tracking_code}. Release 1 and the peer keep it in the order's own row. */
    static String tablesIn(Connection orderDatabase) throws SQLException {
        try (Statement statement = orderDatabase.createStatement();
                ResultSet parcels = statement.executeQuery("select from pg_class where oid = to_regclass('parcels')")) {
            return parcels.next() ? "orders join parcels on order_id = id" : "orders";
        }
    }

    private static List<String> labelled(ResultSet rows) throws SQLException {
        List<String> references = new ArrayList<>();
        while (rows.next()) {
            if (rows.getString("tracking_code") != null) {
                references.add(rows.getString("reference"));
            }
        }
        return references;
    }
}
