package dev.waybill.orders.imports.staging;

import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.imports.FirstRows;
import dev.waybill.contracts.imports.ImportSample;
import dev.waybill.orders.order.PersonalData;
import dev.waybill.servicekit.commit.StoredJson;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/**
 * What is kept of a file after its import: its titles, its first rows if they were not understood, a dry run's sample,
 * and the {@link RejectedRows}. Once they are removed, an import that is still running adds none.
 */
@Repository
public class Excerpts implements PersonalData {

    private final JdbcClient db;

    Excerpts(JdbcClient db) {
        this.db = db;
    }

    public void open(UUID importId, List<String> titles) {
        db.sql("insert into import_excerpts (import_id, titles) values (?, ?) on conflict do nothing")
                .params(importId, StoredJson.write(titles))
                .update();
    }

    public void addFirstRows(UUID importId, FirstRows rows) {
        open(importId, rows.header());
        db.sql("update import_excerpts set first_rows = ? where import_id = ?")
                .params(StoredJson.write(rows), importId)
                .update();
    }

    /** The import must be locked. */
    public void addToSample(UUID importId, Sampler batch) {
        ImportSample before = sample(importId);
        ImportSample after = batch.after(before);
        if (!after.equals(before)) {
            db.sql("update import_excerpts set sample = ? where import_id = ?")
                    .params(StoredJson.write(after), importId)
                    .update();
        }
    }

    public Optional<List<String>> titles(UUID importId) {
        return read("titles", importId, String[].class).map(List::of);
    }

    public Optional<FirstRows> firstRows(UUID importId) {
        return read("first_rows", importId, FirstRows.class);
    }

    public ImportSample sample(UUID importId) {
        return read("sample", importId, ImportSample.class).orElse(ImportSample.EMPTY);
    }

    public void removeEndedDaysAgo(int days) {
        db.sql("""
                delete from import_excerpts using imports
                where id = import_id and finished_at < now() - make_interval(days => ?)
                """).param(days).update();
    }

    /** None of it belongs to an order. */
    @Override
    public void erase(List<OrderSnapshot> erased) {}

    /** A row that was rejected may have a customer's address beside a mistyped email, so nobody can say whose it is. */
    @Override
    public void eraseWhatMayBeAnybodys() {
        db.sql("delete from import_excerpts").update();
    }

    private <T> Optional<T> read(String column, UUID importId, Class<T> type) {
        return db.sql("select %1$s from import_excerpts where import_id = ? and %1$s is not null".formatted(column))
                .param(importId)
                .query(String.class)
                .optional()
                .map(json -> StoredJson.read(json, type));
    }
}
