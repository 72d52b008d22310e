package dev.waybill.benchmarks.imports;

import dev.waybill.launcher.Installation;
import dev.waybill.launcher.Part;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Locale;

/** In seconds: how long the ordinary orders beside an import waited for their labels, and when the last of all came. */
record LabelTimes(double median, double longest, double last) {
    private static final Duration PATIENCE = Duration.ofMinutes(15);

    /** Returns when every order has its label. The times are of those placed since then, by their timelines. */
    static LabelTimes awaitAll(Installation waybill, Instant since) throws SQLException, InterruptedException {
        try (Connection database = waybill.connect(Part.ORDER_SERVICE)) {
            Instant deadline = Instant.now().plus(PATIENCE);
            while (someLackALabel(database)) {
                if (Instant.now().isAfter(deadline)) {
                    throw new IllegalStateException("Some orders have no label after " + PATIENCE);
                }
                Thread.sleep(1000);
            }
            return read(database, since);
        }
    }

    String inWords(double importSeconds) {
        return String.format(
                Locale.ROOT,
                "Beside the import, an ordinary order had its label in %.2f s at the median and %.2f s at most, which is"
                        + " %.1f%% of the import's time. The last imported order had its own after %.1f s.",
                median,
                longest,
                100 * longest / importSeconds,
                last);
    }

    private static boolean someLackALabel(Connection database) throws SQLException {
        try (Statement query = database.createStatement();
                ResultSet lacking = query.executeQuery(
                        "select where (select count(*) from orders) > (select count(tracking_code) from parcels)")) {
            return lacking.next();
        }
    }

    private static LabelTimes read(Connection database, Instant since) throws SQLException {
        try (PreparedStatement query = database.prepareStatement("""
                select percentile_cont(0.5) within group (order by waited) filter (where placed_by = 'shop'),
                       max(waited) filter (where placed_by = 'shop'), extract(epoch from max(at) - min(since))
                from (values (?::timestamptz)) as run (since)
                join orders on created_at >= since
                join timeline on order_id = orders.id and event = 'labelled',
                lateral (select extract(epoch from at - created_at)::float8 as waited) as each_one
                """)) {
            query.setObject(1, since.atOffset(ZoneOffset.UTC));
            try (ResultSet row = query.executeQuery()) {
                row.next();
                return new LabelTimes(row.getDouble(1), row.getDouble(2), row.getDouble(3));
            }
        }
    }
}
