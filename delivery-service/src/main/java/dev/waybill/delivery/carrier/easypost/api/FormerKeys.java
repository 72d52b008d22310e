package dev.waybill.delivery.carrier.easypost.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waybill.delivery.method.Account;
import dev.waybill.delivery.method.Setups;
import dev.waybill.servicekit.access.Sha256;
import dev.waybill.servicekit.problem.Refusal;
import dev.waybill.servicekit.secrets.SecretBox;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Repository;

/** Keeps each key for a year after it was last in force, so that its labels can still be followed and refunded. */
@Repository
public class FormerKeys {

    private final JdbcClient db;
    private final Setups setups;
    private final SecretBox secrets;

    FormerKeys(JdbcClient db, Setups setups, SecretBox secrets) {
        this.db = db;
        this.setups = setups;
        this.secrets = secrets;
    }

    /** Joins the transaction that replaces the account's key. */
    public void keep(Account account) {
        if (account.hasKey()) {
            db.sql("""
                            insert into carrier_keys (sha256, api_key) values (?, ?)
                            on conflict (sha256) do update set api_key = excluded.api_key, in_force_at = now()
                            """)
                    .params(hashOf(account.apiKey()), secrets.seal(account.apiKey()))
                    .update();
        }
    }

    /** From the start on, since a key in the settings is replaced while the service is down. */
    @Scheduled(fixedDelayString = "1h")
    void keepTheOneInForce() {
        keep(setups.current().account());
        db.sql("delete from carrier_keys where in_force_at < now() - interval '1 year'")
                .update();
    }

    /** The latest first. */
    List<String> otherThan(String key) {
        return db
                .sql("select api_key from carrier_keys where sha256 <> ? order by in_force_at desc")
                .param(hashOf(key))
                .query((row, number) -> row.getString(1))
                .list()
                .stream()
                .flatMap(this::opened)
                .toList();
    }

    private Stream<String> opened(String sealed) {
        try {
            return Stream.of(secrets.open(sealed));
        } catch (Refusal underAnotherSecretKey) {
            return Stream.empty();
        }
    }

    private static String hashOf(String key) {
        return Sha256.hex(key.getBytes(UTF_8));
    }
}
