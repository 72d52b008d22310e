package dev.waybill.orders.webhook;

import dev.waybill.contracts.webhook.Endpoint;
import dev.waybill.servicekit.problem.Refusal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

@Repository
class Endpoints {

    private final JdbcClient db;

    Endpoints(JdbcClient db) {
        this.db = db;
    }

    /** Oldest first. */
    List<Endpoint> all() {
        return db.sql("select * from webhook_endpoints order by id")
                .query(Endpoints::endpoint)
                .list();
    }

    Endpoint get(UUID id) {
        return one("select * from webhook_endpoints where id = ?", id);
    }

    /** Intake does not wait for this lock. */
    Endpoint lock(UUID id) {
        return one("select * from webhook_endpoints where id = ? for no key update", id);
    }

    private Endpoint one(String sql, UUID id) {
        return db.sql(sql)
                .param(id)
                .query(Endpoints::endpoint)
                .optional()
                .orElseThrow(() -> Refusal.notFound("webhook endpoint " + id));
    }

    /**
     * All of them, which cannot be deleted until the transaction ends. They are never cached: an endpoint that another
     * instance has just added is owed the very next event.
     */
    List<Endpoint> holdAll() {
        return db.sql("select * from webhook_endpoints order by id for key share")
                .query(Endpoints::endpoint)
                .list();
    }

    void insert(Endpoint endpoint, String secret) {
        db.sql("""
                insert into webhook_endpoints (id, url, description, events, disabled_reason, secret, created_at)
                values (?, ?, ?, ?, ?, ?, ?)
                """)
                .params(
                        endpoint.id(),
                        endpoint.url(),
                        endpoint.description(),
                        endpoint.events().toArray(String[]::new))
                .param(endpoint.disabledReason())
                .params(secret, endpoint.createdAt().atOffset(ZoneOffset.UTC))
                .update();
    }

    void update(Endpoint endpoint) {
        db.sql(
                        "update webhook_endpoints set url = ?, description = ?, events = ?, disabled_reason = ?, version = ? where id = ?")
                .params(
                        endpoint.url(),
                        endpoint.description(),
                        endpoint.events().toArray(String[]::new))
                .param(endpoint.disabledReason())
                .params(endpoint.version(), endpoint.id())
                .update();
    }

    void replaceSecret(UUID id, String secret, Duration overlap) {
        db.sql("""
                update webhook_endpoints
                set previous_secret = secret, previous_secret_until = now() + ? * interval '1 millisecond', secret = ?
                where id = ?
                """).params(overlap.toMillis(), secret, id).update();
    }

    List<String> currentSecrets() {
        return db.sql("select secret from webhook_endpoints")
                .query((row, number) -> row.getString(1))
                .list();
    }

    /** With those that have been replaced. */
    List<String> allSecrets() {
        return db.sql("select unnest(array_remove(array[secret, previous_secret], null)) from webhook_endpoints")
                .query((row, number) -> row.getString(1))
                .list();
    }

    /** Finds it by its text, so a rotation at the same moment is not undone. */
    void rewriteSecret(String before, String after) {
        db.sql("""
                update webhook_endpoints
                set secret = replace(secret, :before, :after), previous_secret = replace(previous_secret, :before, :after)
                where :before in (secret, previous_secret)
                """).param("before", before).param("after", after).update();
    }

    /** Does nothing if the URL has changed since it was called. */
    void disable(UUID id, String url, String reason) {
        db.sql(
                        "update webhook_endpoints set disabled_reason = ?, version = version + 1 where id = ? and url = ? and disabled_reason is null")
                .params(reason, id, url)
                .update();
    }

    void delete(UUID id) {
        db.sql("delete from webhook_endpoints where id = ?").param(id).update();
    }

    private static Endpoint endpoint(ResultSet row, int number) throws SQLException {
        String disabledReason = row.getString("disabled_reason");
        return new Endpoint(
                row.getObject("id", UUID.class),
                row.getString("url"),
                row.getString("description"),
                List.of((String[]) row.getArray("events").getArray()),
                disabledReason == null,
                disabledReason,
                row.getObject("created_at", OffsetDateTime.class).toInstant(),
                row.getLong("version"),
                null);
    }
}
