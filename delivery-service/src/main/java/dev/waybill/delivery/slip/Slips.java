package dev.waybill.delivery.slip;

import dev.waybill.delivery.shipment.Consignment;
import dev.waybill.delivery.shipment.Shipment;
import dev.waybill.servicekit.access.Sha256;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Optional;
import java.util.SortedMap;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Repository;

/** Knows the parcel of each packing slip's barcode. */
@Repository
public class Slips {

    private static final long CODES = 10_000_000_000_000_000L;

    private final JdbcClient db;

    Slips(JdbcClient db) {
        this.db = db;
    }

    /** It changes with what the slip shows, so an old slip can be told. Digits make the shortest barcode. */
    public static String codeOf(Shipment shipment) {
        Consignment asked = shipment.consignment();
        String shown = shipment.id() + asked.fingerprint() + asked.wishes().note();
        long digest = Long.parseLong(
                Sha256.hex(shown.getBytes(StandardCharsets.UTF_8)).substring(0, 15), 16);
        return String.format(Locale.ROOT, "PS%016d", digest % CODES);
    }

    public Optional<UUID> shipmentOf(String code) {
        return db.sql("select shipment_id from slips where code = ?")
                .param(code)
                .query(UUID.class)
                .optional();
    }

    /** Whether it has slips, and none for what it is now. */
    public boolean areOutdated(Shipment shipment) {
        return db.sql("select coalesce(bool_and(code <> ?), false) from slips where shipment_id = ?")
                .params(codeOf(shipment), shipment.id())
                .query(Boolean.class)
                .single();
    }

    void add(SortedMap<String, UUID> shipmentsByCode) {
        db.sql("""
                insert into slips (code, shipment_id) select * from unnest(?::text[], ?::uuid[])
                on conflict (code) do update set printed_at = now()
                """)
                .param(shipmentsByCode.keySet().toArray(String[]::new))
                .param(shipmentsByCode.values().toArray(UUID[]::new))
                .update();
    }

    @Scheduled(initialDelayString = "5m", fixedDelayString = "1h")
    void forgetOldSlips() {
        db.sql("delete from slips where printed_at < now() - interval '90 days'")
                .update();
    }
}
