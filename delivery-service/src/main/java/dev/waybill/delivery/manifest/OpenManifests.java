package dev.waybill.delivery.manifest;

import dev.waybill.contracts.shipment.Cause;
import dev.waybill.contracts.shipping.ManifestView;
import dev.waybill.delivery.shipment.Label;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.audit.AuditLog;
import dev.waybill.servicekit.restore.Continuity;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Puts the labels that are about to leave, and are on no manifest, on one for each carrier. */
@Service
class OpenManifests {

    private static final int MOST_ON_ONE = 500;
    private static final int MOST_AT_ONCE = 20_000;

    /** @param pickup null where the carrier makes no sheet for them */
    private record Pile(String carrier, @Nullable String pickup) {}

    private final JdbcClient db;
    private final Manifests manifests;
    private final Continuity continuity;
    private final AuditLog audit;

    OpenManifests(JdbcClient db, Manifests manifests, Continuity continuity, AuditLog audit) {
        this.db = db;
        this.manifests = manifests;
        this.continuity = continuity;
        this.audit = audit;
    }

    @Transactional
    List<ManifestView> open(Caller caller) {
        continuity.footing().refuseIfRestored();
        db.sql("select pg_advisory_xact_lock(hashtext('waybill.manifests'))")
                .query()
                .singleRow();
        List<ManifestView> opened = new ArrayList<>();
        unlisted().forEach((pile, labels) -> {
            var status = pile.pickup() == null ? ManifestView.Status.READY : ManifestView.Status.MAKING;
            String note = pile.pickup() == null && !pile.carrier().equals(Label.OWN_FLEET) ? Manifests.TOO_OLD : null;
            for (int from = 0; from < labels.size(); from += MOST_ON_ONE) {
                List<ListedLabel> part = labels.subList(from, Math.min(from + MOST_ON_ONE, labels.size()));
                UUID id = manifests.add(pile.carrier(), status, note, part);
                audit.record(caller, "manifest.make", id, pile.carrier() + ", " + part.size() + " parcels");
                opened.add(manifests.get(id));
            }
        });
        return opened;
    }

    /**
     * Leaves out returns, labels that may not be the ones to ship under, and parcels that are not ready. One is ready
     * once its label is printed, or it is packed and not called back.
     */
    private Map<Pile, List<ListedLabel>> unlisted() {
        String[] doubts = Stream.of(Cause.values())
                .filter(cause -> cause.kind() == Cause.Kind.DOUBT || cause == Cause.REFUND_REFUSED)
                .map(Cause::wireName)
                .toArray(String[]::new);
        Map<Pile, List<ListedLabel>> piles = new LinkedHashMap<>();
        db.sql("""
                        select id, shipments.tracking_code, booking -> 'label' ->> 'carrier' as carrier,
                               booking ->> 'reference' as reference,
                               case when bought_at > now() - interval '1 day' then pickup end as pickup
                        from shipments left join charges on charges.reference = booking ->> 'reference'
                        where status = 'labelled' and consignment ->> 'kind' is distinct from 'return'
                          and (booking ->> 'printedAt' is not null
                               or handling ->> 'packing' is not null
                                  and id not in (select shipment_id from open_call_backs))
                          and coalesce(attention_cause, '') <> all (?::text[])
                          and not exists (select from manifest_labels listed
                                          where listed.shipment_id = id and listed.tracking_code = shipments.tracking_code)
                        order by id
                        limit ?
                        """).params(doubts, MOST_AT_ONCE).query(row -> {
            piles.computeIfAbsent(
                            new Pile(row.getString("carrier"), row.getString("pickup")), pile -> new ArrayList<>())
                    .add(new ListedLabel(
                            row.getObject("id", UUID.class),
                            row.getString("tracking_code"),
                            row.getString("reference"),
                            true));
        });
        return piles;
    }
}
